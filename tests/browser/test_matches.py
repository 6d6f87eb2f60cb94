"""A whole match of each game from real pages, with a lost signal and an X-card, and then what the traffic held."""

import json
from random import Random

import msgspec

from ringside.engine.model.rolls import card_name
from ringside.ui.context.navigator import Page
from tests.browser.room import in_a_room, until
from tests.games.test_discreet_wording import SENSITIVE

LIMIT, NOTE = "zebra", "okapi"
MOST_TAPS = 400
HARMLESS = ("Recover", "Calm", "Heal", "Unmask", "Overexert", "End", "Release", "Submit")


class Players:
    """They tap whatever is on their screens, and the GM does only what is the GM's."""

    def __init__(self, room, phones):
        self.room, self.phones, self.rng = room, phones, Random(1)
        self.match = room.controller.match
        self.secrets = []  # those that were looked for

    async def start(self):
        self.room.controller.send(f"!limit {LIMIT}")
        for phone in self.phones:
            await phone.tap("I agree to these terms")
        await until(lambda: self.room.gm.all(f"Phones: {len(self.phones)} of {len(self.phones)} agreed"))
        await self.phones[0].picture(f"{self.match.game.info.key}-terms")
        assert self.room.controller.send("!start")
        self.room.controller.send(f"!note {NOTE}")

    async def play(self, taps):
        for _ in range(taps):
            if self.match.state.over:
                return
            rules, state = self.match.game.rules, self.match.state
            owing = [each.seat for each in self.match.wait.due] if self.match.wait else rules.to_act(state)
            if owing:
                await self.act(self.phones[owing[0]])
            else:
                self.room.controller.command(rules.way_on(state))

    async def caught_up(self, phone):
        """Until its page shows the table as it now is."""
        table = self.room.gm.window.pages[Page.PHONES].link.table
        update = list(table.updates().values())[self.phones.index(phone)]
        await until(lambda: phone.updates[-1] == msgspec.json.decode(msgspec.json.encode(update)))
        await phone.page.locator(f'main[data-ticket="{update.scenes[0].hand.ticket}"]').wait_for()

    async def act(self, phone):
        await self.caught_up(phone)
        page, before = phone.page, (self.match.history.cursor, self.match.pending)
        if await page.locator(".roll").count():
            await self.roll(phone)
        else:
            if not await phone.button("Draw your card").count():
                tiles = page.locator(".tiles button")
                titles = await tiles.all_inner_texts()
                harmful = [place for place, title in enumerate(titles) if not title.startswith(HARMLESS)]
                await tiles.nth(self.rng.choice(harmful) if harmful else len(titles) - 1).tap()
            first = page.locator("#confirm button").first
            if "▾" in await first.inner_text():
                await first.tap()
            await first.tap()
        await until(lambda: (self.match.history.cursor, self.match.pending) != before)
        await self.check_secrets()

    async def roll(self, phone):
        due = next(each for each in self.match.wait.due if each.seat == self.phones.index(phone))
        typed = due.throw(self.rng)
        keys = phone.page.locator(".keys")
        if await keys.get_by_role("button", name=typed, exact=True).count() and typed in due.shortcuts:
            await keys.get_by_role("button", name=typed, exact=True).tap()
            return
        for key in typed.replace(",", "+"):
            await keys.get_by_role("button", name=key, exact=True).tap()
        await phone.picture(f"{self.match.game.info.key}-roll")
        await phone.tap("Enter")

    async def check_secrets(self):
        """While a secret is held, the latest bytes that reached each other phone say nothing of it."""
        secrets = self.match.game.rules.secrets(self.match.state)
        for seat, phone in enumerate(self.phones):
            others = [each for each in secrets if each.seat != seat]
            if not others or self.match.wait:
                continue
            await self.caught_up(phone)
            scene = phone.updates[-1]["scenes"][0]
            scene.pop("news", None)  # which may hold the same card from an earlier shuffle
            for secret in others:
                self.secrets.append(secret)
                badges = [badge["text"] for badge in scene["fighters"][secret.seat]["badges"]]
                assert not [text for text in badges if text.startswith(("→", "Strike", "Grapple"))]
                assert secret.pick or card_name(secret.value) not in json.dumps(scene, ensure_ascii=False)

    async def lose_the_signal(self, phone):
        """Its X-card is not played, and it says so. The others play on, and it catches up by itself."""
        phone.relay.lose_signal()
        await phone.tap("X-card")
        await phone.sees("has NOT confirmed your X-card")
        await phone.sees("Cut off from the table")
        await phone.picture("cut-off")
        self.room.controller.send(f"!set @{self.match.state.fighters[0].name} hp 7")
        phone.relay.regain_signal()
        await phone.page.get_by_role("img", name="HP 7 of").first.wait_for()
        assert not self.match.state.paused and "Cut off" not in await phone.page.locator("footer").inner_text()

    async def pause(self, phone, move):
        await phone.tap("X-card")
        for each in self.phones:
            await each.sees("Play is paused")
        assert self.room.gm.window.pause.isVisible()
        await phone.picture("pause")
        await phone.page.locator('[data-key="more"]').tap()
        await phone.page.locator(".tiles").get_by_role("button", name=move, exact=True).tap()
        await phone.tap("for this match")
        for each in self.phones:
            await each.sees("A move has been ruled out.")
        self.room.gm.click("Resume")
        assert self.room.controller.view.limit_filter.ruled_out()

    async def finish(self):
        await self.play(MOST_TAPS)
        assert self.match.state.over and self.match.state.winners
        for phone in self.phones:
            await phone.page.get_by_role("heading", name=" by ").wait_for()
            for word in (LIMIT, NOTE, self.match.id):
                assert word not in phone.traffic
            assert not SENSITIVE.findall(phone.traffic + phone.relay.sent.decode())
            assert {scene.get("seat") for each in phone.updates for scene in each.get("scenes", [])} == {
                self.phones.index(phone)
            }
        await self.phones[0].picture(f"{self.match.game.info.key}-result")


async def play_through(room, script, move):
    room.gm.sit_down(script)
    players = Players(room, await room.invite(*(each.name for each in room.controller.match.state.fighters)))
    await players.start()
    await players.play(3)
    await players.lose_the_signal(players.phones[0])
    await players.pause(players.phones[1], move)
    await players.finish()
    return players


@in_a_room
async def test_rassle_n_roll_with_one_player_on_table_dice(room):
    script = "!match rassle\n!fighter Ana hpranks=-7\n!fighter Bo hpranks=-7 dice=table\n!fighter Cy hpranks=-8"
    players = await play_through(room, script, "Knee")
    assert any(roll.source == "table" for step in players.match.history.played for roll in step.rolls)


@in_a_room
async def test_headscissor(room):
    script = "!match headscissor\n!fighter Ana sta=2 tol=12 submissions=3,5\n!fighter Bo sta=2 tol=12 chokes=1,7"
    players = await play_through(room, script, "Strike 7")
    assert {secret.pick for secret in players.secrets} == {True, False}


@in_a_room
async def test_bondage_battles(room):
    teams = "!fighter Ana team=red\n!fighter Bo team=red\n!fighter Cy team=blue\n!fighter Di team=blue dice=table"
    players = await play_through(room, f"!match bondage\n{teams}", "Net")
    assert players.secrets

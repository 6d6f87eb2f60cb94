"""The page itself: joining, names as text, one hand at 360 px, and what a screen reader is given."""

from ringside.engine.model.syntax import quote
from ringside.storage.roster.fighter import RosterFighter
from ringside.ui.context.navigator import Page
from tests.browser.room import in_a_room, until
from tests.support import HEADSCISSOR, LONG, RASSLE

MARKUP = "<img src=x onerror=alert(1)><b>A&amp;B"
LAYOUT = """() => {
  const box = (each) => each.getBoundingClientRect();
  const name = (each) => each.textContent.trim();
  return {
    wide: [...document.querySelectorAll("main *, footer *")].filter((each) => box(each).right > 360).map(name),
    small: [...document.querySelectorAll("button")].filter((each) => box(each).height < 44).map(name),
    cards: [...document.querySelectorAll("#cards button")].map((each) => innerHeight - box(each).bottom),
  };
}"""
LEAST_CONTRAST = """() => {
  const paper = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const luminance = (colour) => {
    paper.fillStyle = colour;
    paper.fillRect(0, 0, 1, 1);
    const parts = [...paper.getImageData(0, 0, 1, 1).data].map((each) => each / 255);
    const [red, green, blue] = parts.map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const behind = (each) => {
    const colour = getComputedStyle(each).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? behind(each.parentElement) : colour;
  };
  const hasText = (each) => [...each.childNodes].some((child) => child.nodeType === Node.TEXT_NODE);
  const ratios = [...document.querySelectorAll("main *, footer *")].filter(hasText).map((each) => {
    const ratio = luminance(getComputedStyle(each).color) / luminance(behind(each));
    return Math.max(ratio, 1 / ratio);
  });
  return Math.min(...ratios);
}"""


async def check_fit(phone):
    layout = await phone.page.evaluate(LAYOUT)
    assert not layout["wide"] and not layout["small"]
    assert len(layout["cards"]) == 3 and all(0 <= gap < 30 for gap in layout["cards"])
    for scheme in ("light", "dark"):
        await phone.page.emulate_media(color_scheme=scheme)
        assert await phone.page.evaluate(LEAST_CONTRAST) >= 4.5


@in_a_room
async def test_a_code_works_once_and_its_phone_stays_in_until_it_is_revoked(room):
    room.gm.sit_down(RASSLE.format(""))
    link = room.link_for("Ana")
    ana = await room.open(link)
    await ana.sees("Your turn")
    assert "#" not in ana.page.url and await ana.page.evaluate("document.cookie") == ""
    second = await room.open(link)
    await second.sees("That code has been used")
    assert "Ana" not in second.traffic and not await second.button("X-card").count()
    await ana.page.goto("about:blank")
    await ana.page.goto(link)
    await ana.sees("Your turn")
    room.gm.sit_down(HEADSCISSOR.format(""))
    await ana.sees("Your pick")
    room.link_for("Ana")
    room.gm.click("Revoke this phone")
    await ana.sees("Not at the table")
    assert "Ana" not in await ana.page.content()
    await ana.page.goto(room.link_for("Ana"))
    await ana.sees("Your pick")


@in_a_room
async def test_awkward_names_stay_text_and_every_screen_fits_one_hand(room):
    others = "\n".join(
        f"!fighter {name} initiative={roll}" for roll, name in enumerate(("W" * 30, "Di", "Ed", "Flo"), 3)
    )
    first = f"!fighter {quote(MARKUP)} colour=#000000 initiative=12\n!fighter {quote(LONG)} colour=#ffff00 initiative=2"
    room.gm.sit_down(f"!match rassle\n{first}\n{others}")
    phone = await room.open(room.link_for(MARKUP), height=600)
    await phone.sees(MARKUP)
    await check_fit(phone)
    room.controller.send("!start")
    await phone.tap("Grab")
    await check_fit(phone)
    await phone.picture("crowd")
    room.controller.send("!tabledice on")
    await phone.tap("Quick")
    await phone.page.locator("#confirm").get_by_role("button", name="Di", exact=True).tap()
    await phone.sees("Needs 75 or under")
    await check_fit(phone)
    await phone.tap("X-card")
    await phone.tap("Rule out another move")
    await check_fit(phone)
    assert not await phone.page.locator("img").count() and b"/x HTTP" not in phone.relay.sent


@in_a_room
async def test_a_card_is_typed_and_a_pick_made_by_keyboard_and_both_are_spoken(room):
    room.gm.sit_down(HEADSCISSOR.format("") + "!tabledice on")
    ana, bo = await room.invite("Ana", "Bo")
    await ana.tap("Draw your card")
    await ana.page.get_by_role("button", name="Q", exact=True).tap()
    await ana.tap("Enter")
    await ana.sees("is not possible")
    await ana.tap("♥")
    await ana.picture("card-keys")
    await ana.tap("Enter")
    await ana.page.get_by_role("img", name="Your card: Queen of hearts").wait_for()
    assert "Queen of hearts" in await ana.page.locator("[aria-live]").inner_text()
    await ana.button("Strike 5").press("Enter")
    assert await ana.page.get_by_role("button", name="Strike 5", pressed=True).count() == 1
    await ana.page.keyboard.press("Enter")
    await bo.sees("Ana has picked.")
    assert room.controller.match.state.fighters[0].pick == "strike 5"
    await ana.sees("Your pick is in")
    assert await ana.page.evaluate("document.activeElement.tagName") == "H1"
    assert "Q♥" not in bo.traffic and "QH" not in bo.traffic and "Q♥" not in room.gm.reads()


@in_a_room
async def test_a_player_with_two_fighters_picks_for_one_and_then_the_other(room):
    for name in ("Ana", "Bo"):
        room.gm.store.roster.put("Add", RosterFighter(id=name, name=name, player="Sam"))
    fighters = "!fighter Ana id=Ana team=a\n!fighter Bo id=Bo team=a\n!fighter Cy team=b\n!fighter Di team=b"
    room.gm.sit_down(f"!match bondage\n{fighters}\n!start")
    (sam,) = await room.invite("Sam")
    for picker, target in (("Ana", "Cy"), ("Bo", "Di")):
        await sam.page.get_by_role("button", name=picker, pressed=True).wait_for()
        await sam.tap(target)
        await sam.picture("two-seats")
        await sam.tap(f"Lock in {target}")
    await until(lambda: [each.pick for each in room.controller.match.state.fighters] == [2, 3, None, None])


@in_a_room
async def test_a_silent_loss_of_signal_is_noticed_and_so_is_turning_phones_off(room):
    room.gm.sit_down(RASSLE.format(""))
    (ana,) = await room.invite("Ana")
    ana.relay.lose_signal()
    await ana.page.get_by_role("alert").get_by_text("Cut off from the table").wait_for()
    room.controller.send("!end")
    ana.relay.regain_signal()
    await ana.sees("Waiting for Bo")
    room.gm.window.go(Page.PHONES)
    room.gm.click("Turn phones off")
    await ana.sees("Not at the table")

"""A story as a web page, Markdown, BBCode or plain text."""

import re
from collections.abc import Callable, Iterator
from html import escape
from typing import NamedTuple

from ringside.chat.writing.styles import bbcode, markdown
from ringside.engine.presentation.log import plain
from ringside.reports.story.parts import Rolled, Story, Written


class Format(NamedTuple):
    """Each template is filled with text that `literal` has made safe."""

    name: str
    literal: Callable[[str], str]
    title: str
    heading: str
    speaker: str
    prose: str
    quiet: str
    result: str
    line_break: str = "\n"
    page: str = "{body}"


_PAGE = """<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark; }}
body {{ max-width: 38em; margin: 3em auto; padding: 0 1em; font: 1.1em/1.55 Georgia, serif; overflow-wrap: anywhere; }}
h1, .result, h1 + .quiet {{ text-align: center; }}
.speaker, .quiet {{ font: 0.75em/1.5 system-ui, sans-serif; }}
.speaker {{ font-weight: bold; margin: 1.6em 0 -1em; padding-left: 0.6em; border-left: 0.3em solid; }}
.quiet {{ opacity: 0.7; margin-left: 2em; }}
.result {{ font-weight: bold; margin: 2em 0; }}
</style></head>
<body>
{body}
</body></html>"""

FORMATS = {
    ".html": Format(
        "Web page",
        escape,
        "<h1>{text}</h1>",
        "<h2>{text}</h2>",
        '<p class="speaker" style="border-color: {colour}">{text}</p>',
        '<p dir="auto">{text}</p>',
        '<p class="quiet">{text}</p>',
        '<p class="result">{text}</p>',
        "<br>\n",
        _PAGE,
    ),
    ".md": Format(
        "Markdown", markdown, "# {text}", "## {text}", "**{text}**", "{text}", "> {text}", "**{text}**", "  \n> "
    ),
    ".bbcode": Format(
        "BBCode",
        bbcode,
        "[b][u]{text}[/u][/b]",
        "[u]{text}[/u]",
        "[b]{text}[/b]",
        "{text}",
        "[i]{text}[/i]",
        "[b]{text}[/b]",
    ),
    ".txt": Format("Text", str, "{text}", "{text}", "{text}:", "{text}", "    {text}", "{text}", "\n    "),
}


def story_text(story: Story, form: Format) -> str:
    return form.page.format(title=form.literal(story.title), body="\n\n".join(_paragraphs(story, form))) + "\n"


def _paragraphs(story: Story, form: Format) -> Iterator[str]:
    def filled(template: str, *lines: str, colour: str = "") -> str:
        text = form.line_break.join(form.literal(" ".join(line.split())) for line in lines)
        return template.format(text=text, colour=colour if re.fullmatch("#[0-9a-fA-F]{6}", colour) else "gray")

    yield filled(form.title, story.title)
    yield filled(form.quiet, story.byline)
    rolls: list[str] = []
    last: Written | None = None
    for part in story.parts:
        if isinstance(part, Rolled):
            rolls.append(part.text)
            continue
        if rolls:
            yield filled(form.quiet, *rolls)
        if part.passage.heading:
            yield filled(form.heading, part.passage.heading)
        if part.name and (rolls or part.passage.heading or last is None or last.name != part.name):
            yield filled(form.speaker, part.name, colour=part.colour)
        for words in filter(str.strip, part.passage.text.splitlines()):
            yield filled(form.prose, words)
        rolls, last = [], part
    if rolls:
        yield filled(form.quiet, *rolls)
    if story.result:
        yield filled(form.result, plain(story.result))
    yield filled(form.quiet, f"{story.credit}.")

"""Finds the texts that the window can show, and brings the translation files in step with them.

Usage: python -m tests.support.interface_texts
"""

import ast
import re
import subprocess
import sys
from pathlib import Path

from lxml import etree

from surtitle.models.families import FAMILIES
from surtitle.ui.wording import CONTEXT, LOCALES

ROOT = Path(__file__).parents[2]
_NOT_IN_THE_WINDOW = re.compile(
    r"/cli/|/(doctor|diagnostics|log|wording|words|number_words|convert_\w+|tags|drawing_ops)\.py|surtitle/__init__|"
    r"translation/self_test|app/speeds"
)
_CODE = re.compile(
    r"[\\{}<>=^|_#\u4e00-\u9fff]|\b[a-z]+[A-Z]|^(--|/|Ctrl|Bearer|background:)|"
    r"NOT NULL|PRIMARY KEY|INTO|SELECT|UPDATE|PRAGMA|CREATE|DELETE|CMap|\bgs$|\bQ$"
)
# Lone words, counted nouns and a few more cannot be found in the code, so they are never dropped from a file.
_ADDED_BY_HAND = re.compile(r"(%1 (more )?)?[\w…]+( %1)?|No GPU\.|Script detection")
_NOT_FOR_USERS = (
    "AssertionError",
    "KeyError",
    "RuntimeError",
    "TypeError",
    "TypeVar",
    "ValueError",
    "compile",
    "find",
    "log_event",
)


def _texts(node):
    """Literals, with %1, %2 and so on for what an f-string fills in."""
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Compare() | ast.Assert():
            return
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in _NOT_FOR_USERS:
            return
        case ast.Attribute(attr="split" | "encode"):
            return
        case ast.Constant(value=str()):
            yield node.value
        case ast.JoinedStr():
            blanks = [each for each in node.values if isinstance(each, ast.FormattedValue)]
            yield "".join(f"%{blanks.index(each) + 1}" if each in blanks else each.value for each in node.values)
            for each in blanks:
                yield from _texts(each.value)
        case _:
            for field, children in ast.iter_fields(node):
                for child in children if isinstance(children, list) else [children]:
                    if isinstance(child, ast.AST) and field not in ("annotation", "returns"):
                        yield from _texts(child)


def _is_for_people(text, in_the_window):
    if _CODE.search(text) or not re.search("[a-z]{2}", text):
        return False
    return bool(re.search(r"[A-Za-z\d”,:.] [a-z%“(]", text) or (in_the_window and re.match(r"[A-Z][a-z]+\b", text)))


def interface_texts():
    found = {}
    for path in sorted([*ROOT.glob("desktop_app/**/*.py"), *ROOT.glob("plugins/**/*.py")]):
        if not _NOT_IN_THE_WINDOW.search(path.as_posix()):
            lines = (line.strip() for text in _texts(ast.parse(path.read_bytes())) for line in text.splitlines())
            found |= dict.fromkeys(line for line in lines if _is_for_people(line, "ui" in path.parts))
    return [*found, *dict.fromkeys(label for family in FAMILIES.values() for label in family.labels.values())]


def translations_in(path):
    return {each.findtext("source"): each.findtext("translation") for each in etree.parse(path).iter("message")}


def update(path, known):
    root = etree.Element("TS", version="2.1", language=path.stem, sourcelanguage="en")
    context = etree.SubElement(root, "context")
    etree.SubElement(context, "name").text = CONTEXT
    for text in sorted({*interface_texts(), *filter(_ADDED_BY_HAND.fullmatch, known)}):
        message = etree.SubElement(context, "message")
        etree.SubElement(message, "source").text = text
        etree.SubElement(message, "translation", {} if known.get(text) else {"type": "unfinished"}).text = known.get(
            text
        )
    etree.ElementTree(root).write(path, encoding="utf-8", xml_declaration=True, pretty_print=True)
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), path], check=True)


if __name__ == "__main__":
    for each in LOCALES.glob("*.ts"):
        update(each, translations_in(each))

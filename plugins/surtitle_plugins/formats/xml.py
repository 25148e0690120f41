"""Parses XML from a user's file, with no entity, DTD or network access."""

from lxml import etree

from surtitle.api import SurtitleError, msg
from surtitle.api.documents import DEEPEST_NESTING

# A path gathers every element of a level, and XPath holds ten million at most. So the crowded upper levels get
# predicates, but only they: on Windows, libxml2 cannot nest a hundred.
_CROWDED = 20
_TOO_DEEP = f"/*{'[*' * _CROWDED}{'/*' * (DEEPEST_NESTING - _CROWDED)}{']' * _CROWDED}"


def parse_xml(content: bytes, name: str) -> etree._ElementTree:
    """`name` is the file's, for messages. An entity that XML itself does not define stays a reference."""
    too_deep = msg("{name} is nested more than {limit} levels deep.", name, DEEPEST_NESTING)
    parser = etree.XMLParser(resolve_entities=False, load_dtd=False, no_network=True, strip_cdata=False)
    try:
        tree = etree.fromstring(content, parser).getroottree()
    except etree.XMLSyntaxError as error:
        # The parser has a limit of its own, a little past ours.
        damaged = msg("{name} is damaged: its XML cannot be read.", name)
        raise SurtitleError(too_deep if "Excessive depth" in str(error) else damaged) from error
    if tree.xpath(_TOO_DEEP):
        raise SurtitleError(too_deep)
    return tree


def serialise_xml(tree: etree._ElementTree) -> bytes:
    standalone = tree.docinfo.standalone or None
    return bytes(etree.tostring(tree, encoding="UTF-8", xml_declaration=True, standalone=standalone))

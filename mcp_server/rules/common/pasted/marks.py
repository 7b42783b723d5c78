"""The patterns by which a text's kind is told, for the readers that must agree with them."""

from mcp_server.kernel.text_kinds.marks import ARMOR_CLASS, BEFORE_VALUE, kind_id
from mcp_server.kernel.text_kinds.markup import BULLET, plain_text

__all__ = ["ARMOR_CLASS", "BEFORE_VALUE", "BULLET", "kind_id", "plain_text"]

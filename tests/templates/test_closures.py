"""An expression gives the same value, or the same fault, as nested functions and as a Jinja template."""

from hypothesis import example, given, settings
from hypothesis import strategies as st

from cardgen.core.diagnostics import InputError
from cardgen.project.rules.functions import FUNCTIONS
from cardgen.templates import compile_expression
from cardgen.templates.closures import closure_of
from cardgen.templates.records import BLANK, Record, cell_value
from cardgen.templates.sandbox import work_out

CARDS = [
    Record({"cost": cell_value(cost), "suit": suit}, "the card") for cost, suit in (("007", "red"), ("1.5", "1,500"))
]
VALUES = {**FUNCTIONS, "hand": CARDS, "row": [], "coins": 3, "nothing": BLANK}
ATOMS = ["0", "2", "0.1", "'red'", "'007'", "coins", "nothing.cost", "card.cost", "card.suit", "hand.cost", "row"]
FORMS = [
    *(
        f"({{}} {sign} {{}})"
        for sign in ["+", "-", "*", "/", "//", "%", "==", "!=", "<", "<=", ">", ">=", "in", "and", "or"]
    ),
    *(
        "({} not in {})",
        "(not {})",
        "[{}, {}]",
        "({} if {} else 1)",
        "count({})",
        "max({}, {})",
        "top({})",
        "({} | int)",
    ),
]
EXPRESSIONS = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: st.builds(str.format, st.sampled_from(FORMS), inner, inner),
    max_leaves=6,
)


def outcome(work):
    try:
        return repr(work())
    except InputError as fault:
        return fault.code


@settings(max_examples=300)
@given(EXPRESSIONS)
@example("card.colour")
@example("'ab' * 10 ** 9")
def test_both_ways_agree(source):
    values, closure = dict(VALUES), closure_of(source, frozenset({"card"}))
    for card in CARDS:
        values["card"] = card
        by_jinja = outcome(lambda card=card: compile_expression(source).run({**VALUES, "card": card}))
        assert outcome(lambda: work_out(closure, values)) == by_jinja

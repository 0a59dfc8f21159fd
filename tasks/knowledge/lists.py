"""The word lists that whattree reads from the packs' `lists`, each with what it is for."""

from __future__ import annotations

from typing import TypedDict, cast

from whattree.schemas.pack import PackFile


class WordLists(TypedDict):
    """The lists with fixed names. One that no pack gives is empty."""

    # Finding concepts
    not_concepts: list[str]  # Name nothing, and hide any concept inside them.
    colour_endings: list[str]  # Make a colour of the thing before them: 葡萄紫.
    claim_denials: list[str]  # Undo the claim that follows.
    negatable_types: list[str]  # Types of concept that a negation undoes.
    qualifying_types: list[str]  # Types of concept that describe a thing and are not one.

    # Dividing and describing text
    connectives: list[str]  # A meaning begins at these.
    phrase_openers: list[str]  # These belong with the words after them.
    continuing: list[str]  # No phrase begins with these.
    unfinished: list[str]  # No phrase ends with these.
    negations: list[str]
    not_negations: list[str]  # End like a negation and are none: 特别.
    undone_by_negation: list[str]  # Dimensions whose cues a negation undoes.
    padded: list[str]  # Dimensions that a few words decide, wherever they stand in a text.
    screened: list[str]  # Dimensions that few texts have, and that only the text rules read.
    one_value: list[str]  # Dimensions of which a node has one value at most.
    routine: list[str]  # Dimensions, values and relations that the printed tree leaves out.

    # Names that no pack lists
    dictionary_products: list[str]  # Lines of the dictionary's words that are such names.
    dictionary_dishes: list[str]
    lend_their_looks: list[str]  # Concepts that, before another field's head, are a likeness.
    made_for: list[str]  # Heads before which such a concept is meant after all: 猫碗.
    not_brands: list[str]  # Words in Latin letters that stand before products.

    # What is said of a thing
    property_links: list[str]  # May stand between a thing and a value.
    property_asides: list[str]  # May stand among the values before a thing.
    property_denials: list[str]  # Undo the value that follows, as negations do.
    property_conditions: list[str]  # The thing after one of these is not being described.

    # Keywords, coined phrases and curating
    vague_words: list[str]  # Never a keyword, a phrase or a new concept.
    bland_words: list[str]  # Never part of a coined phrase.
    glue_characters: list[str]  # A guessed word that holds one is no name.
    never_in_phrases: list[str]  # Characters that no coined phrase holds.
    coining_endings: list[str]  # Endings that make a new word: 松弛感.
    never_at_a_names_edge: list[str]  # Words that neither begin nor end a theme's name.
    particles: list[str]  # Two names that differ only by these are one.
    opposing_characters: list[str]  # Two names that differ by these are not.

    # Templates
    empty_words: list[str]  # Too slight to make a frame.
    slight_words: list[str]  # Part of a frame, but never all of it.
    frame_words: list[str]  # Words of grammar, of which a frame in one piece needs one.

    # Comments
    picture_pointers: list[str]  # Patterns whose first group is a picture's number.
    item_pointers: list[str]  # Patterns whose first group is a list item's number.
    first_picture: list[str]
    last_picture: list[str]
    han_digits: list[str]  # 零 to 十, in order.
    unnoticed_types: list[str]  # Types of concept that a comment cannot point at.

    # Opinions
    target_types: list[str]  # Types of concept that an opinion can be about.
    opinion_modifiers: list[str]  # A name before one of these only describes something else.
    opinion_switches: list[str]  # Between two names: the first was given up for the second.
    opinion_platforms: list[str]  # Brands that are mostly named as where something was seen.
    opinion_people: list[str]  # A clause with one of these is about a person.
    opinion_dealings: list[str]  # With one of these, a verdict that names nothing is of the goods.
    opinion_unseen_goods: list[str]  # Concepts whose looks are seldom what is judged.
    opinion_seen_aspects: list[str]  # Aspects that are judged by eye.
    opinion_turns: list[str]  # Patterns: what follows outweighs what came before.
    opinion_reservations: list[str]  # Patterns: what follows may disagree.
    opinion_joins: list[str]  # Patterns at which a clause begins.
    opinion_softeners: list[str]  # Patterns that only soften a negation, and are not read.
    opinion_unasserted: list[str]  # Patterns of questions, wishes and hearsay.
    opinion_denials: list[str]  # Patterns that deny the words of their group.
    opinion_exclamations: list[str]  # Patterns of questions that assert the words of their group.
    opinion_others: list[str]  # Patterns that open a clause about products that are not named.
    opinion_comparisons: list[str]  # Patterns before the rival in a comparison.
    opinion_likenesses: list[str]  # Patterns before a name that is not being judged.

    # Pictures and sound
    visible_types: list[str]  # Types of concept that a detector may be asked for.
    lookalikes: list[str]  # English names of things that are mistaken for the vocabulary's.
    watermark_patterns: list[str]
    never_said: list[str]  # What the speech model makes up in silence.

    # The model engine
    model_not_asked: list[str]  # Dimensions that code measures.
    model_one_value: list[str]  # Dimensions of which the model may give one value.
    model_unseen_types: list[str]  # Types of concept that no picture shows.
    model_unseen_dimensions: list[str]  # Dimensions of things that no picture shows.


PATTERN_LISTS = (
    "picture_pointers", "item_pointers", "watermark_patterns", "opinion_turns", "opinion_joins",
    "opinion_unasserted", "opinion_denials", "opinion_exclamations", "opinion_comparisons",
    "opinion_likenesses", "opinion_reservations", "opinion_softeners", "opinion_others",
)  # fmt: skip
"""Lists of regular expressions, which are compiled when a pack is checked."""


def word_lists(merged: PackFile) -> WordLists:
    """The packs' lists, with an empty one for each fixed name that they lack."""
    return cast(WordLists, {name: [] for name in WordLists.__annotations__} | merged.lists)


def list_names(merged: PackFile) -> set[str]:
    """Every name under which a list is read: the fixed ones, and those named for a dimension."""
    described = {*merged.dimensions, *merged.cues}
    return {
        *WordLists.__annotations__,
        *(f"not_{dimension}" for dimension in described),
        *(f"values_of_{dimension}" for dimension in described),
        *(name for name, dimension in merged.dimensions.items() if dimension.scale),
    }

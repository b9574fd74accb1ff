package quint.effects.internal.expression;

import java.util.List;
import java.util.regex.Pattern;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;

/** The words of the expression language, each with the help that docs and editors show for it. */
public final class Vocabulary {
  /** The name of the latest chosen card or cards. */
  public static final String IT = "it";

  /** One word or form as it is written, and the first format that has it. */
  public record Word(String form, String help, int format) {
    Word(String form, String help) {
      this(form, help, 1);
    }

    String name() {
      return form.split("[ (.]", -1)[0];
    }
  }

  public static final List<Word> NAMES =
      List.of(
          new Word(
              "my.hand",
              "A collection of the player whose card or turn it is: deck, hand, board, discard or markers."),
          new Word("their.hand", "The same, of the other player."),
          new Word(
              "any.board",
              "The same, of both players. For my, their and any you may write me, opponent and either."),
          new Word(
              "owner.discard",
              "The same, of whoever owns the card that is being moved or looked at."),
          new Word(
              "my.life",
              "A player's counter, or first board card, by its id. A counter can stand for its value."),
          new Word(
              "my.played",
              "The cards that a player has played in this turn, earliest first and each once. The one that is being played counts."),
          new Word("supply", "One card of each kind that the supply still has."),
          new Word("catalog", "One card of each kind in the pack, markers aside."),
          new Word("this", "The card whose ability this is."),
          new Word(
              "it",
              "The latest chosen or revealed card, the card of a for-each, or the card of a trigger."),
          new Word("them", "Another way to write it, for several cards."),
          new Word(
              "card",
              "In a filter, the card that is being looked at. Its properties need no prefix there."),
          new Word(
              "neighbours", "The cards on either side of this one. It may be spelt neighbors."),
          new Word("host", "The card that this lasting effect, or this card, is attached to."),
          new Word("event.card", "In a trigger, the card that it is about."),
          new Word("event.source", "In a trigger, the card whose ability did it, if any."),
          new Word(
              "event.amount",
              "In a trigger on a value, by how much that changes. In one on a verb, each argument is named like this."),
          new Word("turn", "The turn's number, counting both players' turns from 1."),
          new Word("my-turn", "Whether it is my turn."),
          new Word("true", "A condition that always holds."),
          new Word("false", "A condition that never holds."));

  /** The names that format 2 adds. A pack's own names come before them. */
  public static final List<Word> TABLE_NAMES =
      List.of(
          new Word(
              "table.deck",
              "The table's own deck, discard or board. These, and a pack's shared piles and counters, need no prefix.",
              2),
          new Word("all-cards", "Every card in every pile, to gather for a new deal.", 2),
          new Word(
              "left",
              "The nearest player on my left who is still in. Any player has one: dealer.left.",
              2),
          new Word("right", "The same, on my right.", 2),
          new Word("next", "Whichever of the two follows me in the direction of play.", 2),
          new Word("across", "The player halfway round the table.", 2),
          new Word("partner", "The next player of my team.", 2),
          new Word("active", "The player whose turn it is.", 2),
          new Word(
              "player1",
              "The player in a seat, up to player6. The number of anyone's seat is their .seat.",
              2),
          new Word("nobody", "No player.", 2),
          new Word("players", "All who are still in, from me leftwards.", 2),
          new Word("everyone", "The same, with those who have dropped out.", 2),
          new Word("others", "The players but me.", 2),
          new Word("team", "I and my partners.", 2),
          new Word(
              "opponents",
              "The players outside my team. With more than two players, their means these too.",
              2),
          new Word("player-count", "How many seats there are.", 2),
          new Word(
              "player",
              "In a filter over players, the one who is being looked at. Their piles and counters need no prefix there.",
              2),
          new Word("outer", "In a filter inside another, the card of the outer one.", 2),
          new Word("set", "In a condition on a set, its cards.", 2),
          new Word("size", "In a condition on a set, how many cards it has.", 2),
          new Word("event.player", "In a trigger, the player whose card or turn did it.", 2),
          new Word("attached", "The cards that are attached to this one.", 2),
          new Word("remembered", "The cards that this one remembers.", 2),
          new Word("none", "No suit, or no value of any other attribute.", 2),
          new Word("yes", "Another way to write true.", 2),
          new Word("no", "Another way to write false.", 2));

  public static final List<Word> PROPERTIES =
      List.of(
          new Word("value", "Its value now, with bonuses."),
          new Word("printed-value", "The value that it starts with."),
          new Word("slot", "Its place in its collection, from 1."),
          new Word("first", "Whether it is first in its collection."),
          new Word("last", "Whether it is last in its collection."),
          new Word("changed", "Whether its value differs from the printed one."),
          new Word("kind", "Its kind, to compare with \"is\" or to create."),
          new Word(
              "owner",
              "Whose card it is, as in it.owner.hand. That is its holder, unless in format 2 it has come to a board from another player."),
          new Word("face-down", "Whether it lies face down.", 2),
          new Word("face-up", "Whether it doesn't.", 2),
          new Word("host", "The card that it is attached to.", 2),
          new Word("attached", "The cards that are attached to it.", 2),
          new Word("remembered", "The cards that it remembers.", 2),
          new Word("can-be-played", "Whether its own to-play and response let me play it now.", 2));

  public static final List<Word> FUNCTIONS =
      List.of(
          new Word("count(cards)", "How many cards there are."),
          new Word(
              "exists(cards)",
              "Whether there is any. It also tells whether a choice found a card."),
          new Word("kinds(cards)", "How many different kinds there are."),
          new Word(
              "sum(cards)", "Their total value. For another number, write sum(cost of cards)."),
          new Word(
              "min(cards)",
              "Their lowest value, or 0 if there are none. Also min(cost of cards) and min(a, b)."),
          new Word("max(cards)", "Their highest value, likewise."),
          new Word("roll(sides)", "A random number from 1 to this many."),
          new Word("abs(number)", "The number without its sign."),
          new Word("neighbours(card)", "The cards on either side of a card."),
          new Word("left-of(card)", "The card on its left."),
          new Word("right-of(card)", "The card on its right."),
          new Word(
              "effects-on(card)",
              "The lasting effects that are attached to a card, to count or to remove."),
          new Word(
              "highest(rank of cards)",
              "The card with the highest number, or the first of several. It also finds a player, as in highest(points of players), or a set.",
              2),
          new Word("lowest(rank of cards)", "The one with the lowest, likewise.", 2),
          new Word(
              "holder(card)",
              "The player who holds a card, or the first card of a kind. Nobody holds one on the table.",
              2),
          new Word(
              "player-of(card)",
              "The same, but for a card on a shared pile that is like a board, whoever put it there.",
              2),
          new Word("pile-of(card)", "The pile that a card is in.", 2),
          new Word("first-empty(piles)", "The first of some numbered piles that has no card.", 2),
          new Word("same(suit of cards)", "Whether they all have the same.", 2),
          new Word("different(suit of cards)", "How many different ones they have.", 2),
          new Word("consecutive(rank of cards)", "Whether they make a run, in any order.", 2),
          new Word(
              "groups(rank of cards)", "A set for each number that they have, from the lowest.", 2),
          new Word(
              "runs(rank of cards)",
              "A set for each run that can't be made longer, with one card of each number.",
              2),
          new Word("subsets(cards)", "Every set of one or more of them. Narrow it with where.", 2),
          new Word(
              "best-split(points of cards, condition)",
              "Sets that each meet the condition and share no card, chosen to take in the most points.",
              2));

  public static final List<Word> OPERATORS =
      List.of(
          new Word("cards where condition", "Those of the cards for which the condition holds."),
          new Word(
              "cards except cards",
              "What is left of a set. If a choice on the right found nothing, all of it."),
          new Word("cards + cards", "Both sets."),
          new Word(
              "top 3 of cards",
              "So many from the top; also bottom, first, last and random. Without a number, one card."),
          new Word("card is monk", "Whether a card has a tag or is of a kind; also \"is not\"."),
          new Word("card in cards", "Whether a card is one of a set; also \"not in\"."),
          new Word(
              "+ - * / %",
              "Arithmetic on whole numbers. Division rounds down, and by zero gives 0. A result stops at 1,000,000 or -1,000,000."),
          new Word(
              "== != < <= > >=", "Comparisons. Two cards are == if they are the very same card."),
          new Word("and, or, not", "Conditions put together."),
          new Word("if condition then a else b", "One of two numbers, cards or players.", 2),
          new Word(
              "players where condition",
              "Players can be filtered, counted, added up and compared as cards can: where, except, +, in, ==.",
              2),
          new Word(
              "sets where condition",
              "So can sets. Wherever cards are needed, sets stand for all the cards in them.",
              2),
          new Word(
              "card has guard",
              "Whether a card has a keyword, or more than 0 of a counter. In a filter, a keyword or a state alone asks that.",
              2),
          new Word(
              "cards + players",
              "Players can be among cards, to be chosen or to have a verb done to them. Filters leave them in, and \"it is player\" tells them apart.",
              2),
          new Word(
              "card is hearts",
              "Whether a card has a value of an attribute. In a filter, the value alone asks that.",
              2));

  private static final Pattern NAME =
      Pattern.compile("\\p{L}[\\p{L}\\p{M}\\p{N}]*+(?:-[\\p{L}\\p{M}\\p{N}]++){0,20}+");
  private static final int LONGEST_NAME = 60;

  private Vocabulary() {}

  static List<String> names(List<Word> words) {
    return names(words, Integer.MAX_VALUE);
  }

  /** The names that a format has. */
  static List<String> names(List<Word> words, int format) {
    return words.stream()
        .filter(word -> word.format() <= format)
        .map(Word::name)
        .distinct()
        .toList();
  }

  /** Whether every card has a property of this name. */
  public static boolean isProperty(String name) {
    return names(PROPERTIES).contains(name);
  }

  /** Whether a name is one that a pack's own can't take the place of. */
  public static boolean isName(String name) {
    return names(NAMES).contains(name) || List.of("me", "opponent", "either", "set").contains(name);
  }

  /** The name of something that a pack defines, which expressions must be able to spell. */
  public static String newName(Node node) {
    String name = node.name();
    if (name.length() > LONGEST_NAME || !NAME.matcher(name).matches()) {
      throw node.error(
          Names.quote(node.text())
              + " can't be used as a name here. Use up to "
              + LONGEST_NAME
              + " letters, digits and hyphens, starting with a letter. A card's \"name:\" may be any text.");
    } else if (Parser.KEYWORDS.contains(name)
        || List.of(IT, "them", "this", "my", "their", "any").contains(name)) {
      throw node.error(Names.quote(name) + " is a word of the language. Choose another name.");
    }
    return name;
  }
}

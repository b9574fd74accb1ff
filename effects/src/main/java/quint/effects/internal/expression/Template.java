package quint.effects.internal.expression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Node;
import quint.engine.Attribute;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Zone;
import quint.engine.internal.program.Grammar;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/** A text for players with expressions in braces, such as "{taker} takes {count(trick)} cards". */
@FunctionalInterface
public interface Template {
  Pattern BRACES = Pattern.compile("\\{([^{}]*)}");

  /** The text now. A player is called by {@link PlayerId#title}, which the narrator replaces. */
  String text(StepContext game);

  /** In format 1, braces are only text. */
  static Template read(Node node, Expressions expressions) {
    return read(node, expressions, false);
  }

  /** The same. If it is {@code discreet}, a card that not everybody knows is "a card". */
  static Template read(Node node, Expressions expressions, boolean discreet) {
    String text = node.text();
    if (expressions.scope().symbols().plan().format() < 2) {
      return game -> text;
    }
    List<Template> parts = new ArrayList<>();
    Matcher braces = BRACES.matcher(text);
    int from = 0;
    while (braces.find()) {
      String before = text.substring(from, braces.start());
      Node inside =
          new Node.Scalar(
              braces.group(1),
              node instanceof Node.Scalar scalar && scalar.quoted(),
              node.spot().plus(braces.start(1)));
      parts.add(game -> before);
      parts.add(of(expressions.term(inside), inside, new Targets(expressions), discreet));
      from = braces.end();
    }
    String rest = text.substring(from);
    return game ->
        parts.stream().map(part -> part.text(game)).collect(Collectors.joining("", "", rest));
  }

  private static Template of(Term term, Node node, Targets targets, boolean discreet) {
    if (term instanceof Term.Text text) {
      return text.template();
    } else if (term instanceof PlayerRef players) {
      return game ->
          English.list(
              new PlayerSet(players.bits(game)).players().stream().map(PlayerId::title).toList(),
              "nobody");
    } else if (term instanceof Term.Truth truth) {
      return game -> truth.condition().holds(game) ? "yes" : "no";
    } else if (Operators.isNumeric(term)) {
      Term.Num number = Expressions.asNumber(term, node.spot());
      Attribute attribute = number.attribute();
      return game ->
          attribute == null
              ? String.valueOf(number.formula().of(game))
              : attribute
                  .numbered(number.formula().of(game))
                  .map(Attribute.Value::title)
                  .orElse("none");
    }
    Selection cards = Expressions.asMany(term, node.spot()).cards();
    return game ->
        English.list(
            Arrays.stream(cards.toArray(game))
                .mapToObj(card -> name(game, card, targets, discreet))
                .toList(),
            "nothing");
  }

  /** What to call a card, which may stand for a player. */
  static String name(StepContext game, int card, Targets targets, boolean discreet) {
    int player = targets.playerOf(game, card);
    return player < PlayerId.MOST
        ? PlayerId.of(player).title()
        : !discreet
            ? CardRefs.face(game, card).name()
            : CardRefs.isPublic(game, card) ? amongTwins(game, card) : "a card";
  }

  /** A card's name, with whose and which it is if the boards show others like it. */
  private static String amongTwins(StepContext game, int card) {
    ReadOnlyTable table = game.table();
    String name = CardRefs.face(game, card).name();
    int pile = CardRefs.pile(game, card);
    if (!table.catalog().isLike(pile, Zone.BOARD)) {
      return name;
    }
    int[] twins =
        Arrays.stream(table.catalog().boards())
            .flatMap(
                board -> IntStream.range(0, table.size(board)).map(at -> table.card(board, at)))
            .filter(
                other -> table.kind(other) == table.kind(card) && CardRefs.isPublic(game, other))
            .toArray();
    List<Integer> inRow =
        Arrays.stream(twins).filter(other -> table.pile(other) == pile).boxed().toList();
    return twins.length == 1
        ? name
        : (PileId.holder(pile) == PileId.TABLE
                ? "the "
                : PlayerId.of(PileId.holder(pile)).title() + "'s ")
            + Grammar.which(inRow.indexOf(card) + 1, inRow.size())
            + name;
  }
}

package quint.effects.internal.expression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.words.ConditionText;
import quint.effects.internal.words.English;
import quint.effects.internal.words.NounPhrase;
import quint.effects.internal.words.Pronouns;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.CardKind;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.Trigger;

/**
 * Finds what a name means. A named result comes first, then the language, then the pack's cards.
 */
final class NameResolver {

  private static final String PLAYED = "played";

  private final Expressions expressions;
  private final Scope scope;
  private final SymbolTable symbols;

  NameResolver(Expressions expressions) {
    this.expressions = expressions;
    this.scope = expressions.scope();
    this.symbols = scope.symbols();
  }

  Term name(Syntax.Name syntax) {
    String name = syntax.name();
    return scope
        .use(name.equals("them") ? Vocabulary.IT : name)
        .or(() -> Optional.ofNullable(builtIn(name, syntax.spot())))
        .or(
            () ->
                expressions.inFilter()
                    ? CardProperties.of(CardProperties.SUBJECT, name, scope)
                    : Optional.empty())
        .or(() -> symbols.tag(name))
        .or(() -> symbols.kind(name))
        .orElseThrow(() -> syntax.spot().error(unknown(name)));
  }

  private @Nullable Term builtIn(String name, SourcePosition spot) {
    return switch (name) {
      case "my", "me" -> Term.Side.MINE;
      case "their", "opponent" -> Term.Side.THEIRS;
      case "any", "either" -> Term.Side.BOTH;
      case "this" -> self(spot);
      case "card" -> expressions.inFilter() ? CardProperties.SUBJECT : null;
      case "neighbours", "neighbors" -> Functions.neighbours(self(spot));
      case "host" -> {
        OneCard self = self(spot).card();
        yield new Term.One(
            scope.sinceEvent(
                game ->
                    self.card(game) < 0 ? ReadOnlyTable.NONE : game.table().host(self.card(game))),
            Pronouns.HOST,
            Term.Nature.CARD);
      }
      case "supply" -> new Term.Many(new Supply(symbols), NounPhrase.cardsIn(NounPhrase.SUPPLY));
      case "catalog" ->
          new Term.Many(
              Selections.kinds(symbols.kindsThat(kind -> !kind.isMarker())),
              NounPhrase.cardsIn(""));
      case "turn" -> Term.Num.of(game -> game.table().turn(), "the turn's number");
      case "my-turn" ->
          new Term.Truth(
              game -> game.table().active() == game.me(),
              ConditionText.of(
                  "it is " + English.MY + " turn", "it is " + English.THEIR + " turn"));
      case "true" ->
          new Term.Truth(game -> true, ConditionText.of("the game goes on", "the game is over"));
      case "false" ->
          new Term.Truth(game -> false, ConditionText.of("the game is over", "the game goes on"));
      default -> null;
    };
  }

  private Term.One self(SourcePosition spot) {
    if (scope.card().isEmpty()) {
      throw spot.error(
          "there is no \"this\" card here, since these are the game's own rules and not a card's");
    }
    // A lasting effect's marker is the one card that the pack does not list.
    boolean effect = symbols.indexOf(scope.card().get()) < 0;
    return new Term.One(
        scope.sinceEvent(StepContext::self),
        effect ? Pronouns.THIS_EFFECT : Pronouns.THIS,
        Term.Nature.CARD);
  }

  private String unknown(String name) {
    if (name.equals(Vocabulary.IT) || name.equals("them")) {
      return "nothing has been chosen before this, so " + Names.quote(name) + " means no card";
    } else if (English.numberOf(name) > 0) {
      return "write this number in digits: " + English.numberOf(name);
    } else if (name.equals(PLAYED)) {
      return "say who has played: my.played, their.played or any.played";
    } else if (PileRef.PARTS.contains(name)) {
      return "say whose " + name + " this is: my." + name + " or their." + name;
    } else if (CardProperties.names(symbols).contains(name)) {
      return "say which card's " + name + " this is, as in it." + name + " or this." + name;
    }
    List<String> known = scope.names();
    known.addAll(symbols.ids());
    known.addAll(symbols.tags());
    known.addAll(Vocabulary.names(Vocabulary.NAMES));
    known.addAll(expressions.inFilter() ? CardProperties.names(symbols) : List.of());
    known.remove(name);
    return Names.unknown("name", name, known) + minusHint(name);
  }

  Term member(Syntax.Member syntax) {
    String name = syntax.name();
    if (syntax.owner() instanceof Syntax.Name owner && owner.name().equals("event")) {
      return event(syntax);
    }
    Term owner = expressions.term(syntax.owner());
    if (owner instanceof Term.Side side) {
      return ofPlayer(side, name, syntax.nameSpot());
    }
    Term.One card = Expressions.asOne(owner, syntax.owner().spot());
    return CardProperties.of(card, name, scope)
        .or(() -> symbols.tag(name).map(tag -> CardProperties.is(card, tag, syntax.nameSpot())))
        .orElseThrow(
            () ->
                syntax
                    .nameSpot()
                    .error(
                        Names.unknown("property", name, CardProperties.names(symbols))
                            + minusHint(name)));
  }

  private Term event(Syntax.Member syntax) {
    if (!scope.hasEvent()) {
      throw syntax.owner().spot().error("\"event\" has a meaning only in a trigger about a card");
    }
    return switch (syntax.name()) {
      case "card" ->
          new Term.One(
              scope.sinceEvent(game -> game.localCard(Trigger.CARD)),
              Pronouns.EVENT_CARD,
              Term.Nature.CARD);
      case "source" ->
          new Term.One(
              scope.sinceEvent(game -> game.localCard(Trigger.SOURCE)),
              "the card that caused it",
              Term.Nature.CARD);
      case "amount" -> Term.Num.of(game -> game.local(Trigger.DETAIL), Comparison.THE_CHANGE);
      default ->
          throw syntax
              .nameSpot()
              .error(
                  Names.unknown(
                      "part of an event", syntax.name(), List.of("card", "source", "amount")));
    };
  }

  private Term ofPlayer(Term.Side side, String name, SourcePosition spot) {
    if (PileRef.PARTS.contains(name)) {
      PileRef area = new PileRef(side, PileRef.PARTS.indexOf(name));
      return new Term.Many(area, NounPhrase.cardsIn(area.text()));
    }
    int kind = symbols.indexOf(name);
    if (kind < 0 && name.equals(PLAYED)) {
      return played(side, spot);
    } else if (kind < 0) {
      List<String> known = new ArrayList<>(PileRef.PARTS);
      known.add(PLAYED);
      Arrays.stream(symbols.kindsThat(CardKind::isMarker))
          .forEach(marker -> known.add(symbols.face(marker).id()));
      throw spot.error(Names.unknown("collection or counter", name, known) + minusHint(name));
    }
    CardKind face = symbols.face(kind);
    int part = face.isMarker() ? PileId.MARKERS : PileId.BOARD;
    String text = face.isMarker() ? face.name().toLowerCase(Locale.ROOT) : face.name();
    if (side.isBoth()) {
      return new Term.Many(
          Selections.filter(
              new PileRef(side, part), game -> game.table().kind(game.subject()) == kind),
          NounPhrase.named("each player's " + text));
    }
    return new Term.One(
        game -> Selections.firstOfKind(game, PileId.of(side.player(game), part), kind),
        side.possessive() + " " + text,
        face.isMarker() ? Term.Nature.COUNTER : Term.Nature.CARD);
  }

  private Term played(Term.Side side, SourcePosition spot) {
    if (scope.seesOnlyTheTable()) {
      throw spot.error(
          "a goal, a distance or a bonus can't ask what has been played. Count that with a trigger and a counter.");
    }
    symbols.notePlaysAreRead();
    Selection own =
        new Selection() {
          @Override
          public void push(StepContext game) {
            game.pushPlays(side.player(game));
          }

          /** A card stays played wherever it goes. */
          @Override
          public int piles(StepContext game) {
            return -1;
          }
        };
    String who =
        side.equals(Term.Side.MINE)
            ? "that " + English.I_HAVE
            : side.equals(Term.Side.THEIRS)
                ? "that " + English.THEY_HAVE
                : side.isBoth() ? "" : "that its owner has";
    return new Term.Many(
        side.isBoth() ? Selections.union(own, game -> game.pushPlays(game.me() ^ 1)) : own,
        NounPhrase.cardsIn("").qualified(English.words(who, "played this turn")));
  }

  private static String minusHint(String name) {
    return name.matches(".*-[0-9]+") ? " To subtract, put spaces around the minus sign." : "";
  }
}

package quint.effects.internal.expression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.words.Claim;
import quint.effects.internal.words.English;
import quint.effects.internal.words.Noun;
import quint.effects.internal.words.Pronouns;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Spot;
import quint.engine.CardKind;
import quint.engine.internal.Cells;
import quint.engine.internal.Frames;
import quint.engine.internal.Run;
import quint.engine.internal.Segment;
import quint.engine.internal.Trigger;

/**
 * Finds what a name means. A named result comes first, then the language, then the pack's cards.
 */
final class Lookup {

  private static final String PLAYED = "played";

  private final Expressions expressions;
  private final Scope scope;
  private final Glossary glossary;

  Lookup(Expressions expressions) {
    this.expressions = expressions;
    this.scope = expressions.scope();
    this.glossary = scope.glossary();
  }

  Term name(Syntax.Name syntax) {
    String name = syntax.name();
    return scope
        .use(name.equals("them") ? Vocabulary.IT : name)
        .or(() -> Optional.ofNullable(builtIn(name, syntax.spot())))
        .or(
            () ->
                expressions.inFilter()
                    ? Properties.of(Properties.SUBJECT, name, scope)
                    : Optional.empty())
        .or(() -> glossary.tag(name))
        .or(() -> glossary.kind(name))
        .orElseThrow(() -> syntax.spot().error(unknown(name)));
  }

  private @Nullable Term builtIn(String name, Spot spot) {
    return switch (name) {
      case "my", "me" -> Term.Side.MINE;
      case "their", "opponent" -> Term.Side.THEIRS;
      case "any", "either" -> Term.Side.BOTH;
      case "this" -> self(spot);
      case "card" -> expressions.inFilter() ? Properties.SUBJECT : null;
      case "neighbours", "neighbors" -> Functions.neighbours(self(spot));
      case "host" -> {
        OneCard self = self(spot).card();
        yield new Term.One(
            scope.sinceEvent(
                run -> self.card(run) < 0 ? Cells.NONE : run.piles().host(self.card(run))),
            Pronouns.HOST,
            Term.Nature.CARD);
      }
      case "supply" -> new Term.Many(new Supply(glossary), Noun.cardsIn(Noun.SUPPLY));
      case "catalog" ->
          new Term.Many(
              Selections.kinds(glossary.kindsThat(kind -> !kind.isMarker())), Noun.cardsIn(""));
      case "turn" -> Term.Num.of(run -> run.piles().turn(), "the turn's number");
      case "my-turn" ->
          new Term.Truth(
              run -> run.piles().active() == run.me(),
              Claim.of("it is " + English.MY + " turn", "it is " + English.THEIR + " turn"));
      case "true" -> new Term.Truth(run -> true, Claim.of("the game goes on", "the game is over"));
      case "false" ->
          new Term.Truth(run -> false, Claim.of("the game is over", "the game goes on"));
      default -> null;
    };
  }

  private Term.One self(Spot spot) {
    if (scope.card().isEmpty()) {
      throw spot.error(
          "there is no \"this\" card here, since these are the game's own rules and not a card's");
    }
    // A lasting effect's marker is the one card that the pack does not list.
    boolean effect = glossary.indexOf(scope.card().get()) < 0;
    return new Term.One(
        scope.sinceEvent(Run::self),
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
    } else if (Area.PARTS.contains(name)) {
      return "say whose " + name + " this is: my." + name + " or their." + name;
    } else if (Properties.names(glossary).contains(name)) {
      return "say which card's " + name + " this is, as in it." + name + " or this." + name;
    }
    List<String> known = scope.names();
    known.addAll(glossary.ids());
    known.addAll(glossary.tags());
    known.addAll(Vocabulary.names(Vocabulary.NAMES));
    known.addAll(expressions.inFilter() ? Properties.names(glossary) : List.of());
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
    return Properties.of(card, name, scope)
        .or(() -> glossary.tag(name).map(tag -> Properties.is(card, tag, syntax.nameSpot())))
        .orElseThrow(
            () ->
                syntax
                    .nameSpot()
                    .error(
                        Names.unknown("property", name, Properties.names(glossary))
                            + minusHint(name)));
  }

  private Term event(Syntax.Member syntax) {
    if (!scope.hasEvent()) {
      throw syntax.owner().spot().error("\"event\" has a meaning only in a trigger about a card");
    }
    return switch (syntax.name()) {
      case "card" ->
          new Term.One(
              scope.sinceEvent(run -> Frames.cardOf(run.local(Trigger.CARD))),
              Pronouns.EVENT_CARD,
              Term.Nature.CARD);
      case "source" ->
          new Term.One(
              scope.sinceEvent(run -> Frames.cardOf(run.local(Trigger.SOURCE))),
              "the card that caused it",
              Term.Nature.CARD);
      case "amount" -> Term.Num.of(run -> run.local(Trigger.DETAIL), Comparison.THE_CHANGE);
      default ->
          throw syntax
              .nameSpot()
              .error(
                  Names.unknown(
                      "part of an event", syntax.name(), List.of("card", "source", "amount")));
    };
  }

  private Term ofPlayer(Term.Side side, String name, Spot spot) {
    if (Area.PARTS.contains(name)) {
      Area area = new Area(side, Area.PARTS.indexOf(name));
      return new Term.Many(area, Noun.cardsIn(area.text()));
    }
    int kind = glossary.indexOf(name);
    if (kind < 0 && name.equals(PLAYED)) {
      return played(side, spot);
    } else if (kind < 0) {
      List<String> known = new ArrayList<>(Area.PARTS);
      known.add(PLAYED);
      Arrays.stream(glossary.kindsThat(CardKind::isMarker))
          .forEach(marker -> known.add(glossary.face(marker).id()));
      throw spot.error(Names.unknown("collection or counter", name, known) + minusHint(name));
    }
    CardKind face = glossary.face(kind);
    int part = face.isMarker() ? Segment.MARKERS : Segment.BOARD;
    String text = face.isMarker() ? face.name().toLowerCase(Locale.ROOT) : face.name();
    if (side.isBoth()) {
      return new Term.Many(
          Selections.filter(new Area(side, part), run -> run.piles().kind(run.subject()) == kind),
          Noun.named("each player's " + text));
    }
    return new Term.One(
        run -> Selections.firstOfKind(run, Segment.of(side.player(run), part), kind),
        side.possessive() + " " + text,
        face.isMarker() ? Term.Nature.COUNTER : Term.Nature.CARD);
  }

  private Term played(Term.Side side, Spot spot) {
    if (scope.seesOnlyTheTable()) {
      throw spot.error(
          "a goal, a distance or a bonus can't ask what has been played. Count that with a trigger and a counter.");
    }
    glossary.notePlaysAreRead();
    Selection own =
        new Selection() {
          @Override
          public void push(Run run) {
            run.pushPlays(side.player(run));
          }

          /** A card stays played wherever it goes. */
          @Override
          public int segments(Run run) {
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
        side.isBoth() ? Selections.union(own, run -> run.pushPlays(run.me() ^ 1)) : own,
        Noun.cardsIn("").qualified(English.words(who, "played this turn")));
  }

  private static String minusHint(String name) {
    return name.matches(".*-[0-9]+") ? " To subtract, put spaces around the minus sign." : "";
  }
}

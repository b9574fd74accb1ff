package quint.effects.internal.expression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.words.ConditionText;
import quint.effects.internal.words.English;
import quint.effects.internal.words.NounPhrase;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.CardKind;
import quint.engine.CounterRule;
import quint.engine.PlayerId;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.StepContext;

/** The words for players, and for what a player has: piles, counters and the pack's definitions. */
final class PlayerNames {
  private static final String PLAYED = "played";

  private final Expressions expressions;
  private final SymbolTable symbols;
  private final TablePlan plan;
  private final TurnOrder order;

  PlayerNames(Expressions expressions) {
    this.expressions = expressions;
    this.symbols = expressions.scope().symbols();
    this.plan = symbols.plan();
    this.order = symbols.turnOrder();
  }

  /** The words that format 2 adds. */
  @Nullable Term named(String name, SourcePosition spot) {
    int seats = plan.seats().players();
    return switch (name) {
      case "table" -> PlayerRef.TABLE;
      case "nobody" -> PlayerRef.one(game -> PileId.NOBODY, "nobody");
      case "left" -> beside(PlayerRef.ME, 1);
      case "right" -> beside(PlayerRef.ME, -1);
      case "across" ->
          PlayerRef.one(
              game -> (game.me() + seats / 2) % seats, "the player across from " + English.ME);
      case "next" -> after(PlayerRef.ME);
      case "active" -> PlayerRef.one(game -> game.table().active(), "the player whose turn it is");
      case "partner" -> partner(PlayerRef.ME, spot);
      case "team" -> team(PlayerRef.ME);
      case "players" -> symbols.players();
      case "everyone" -> PlayerRef.several(game -> -1, "each player");
      case "others" ->
          PlayerRef.several(game -> order.stillIn(game) & ~(1 << game.me()), "each other player");
      case "opponents" -> symbols.opponents();
      case "player-count" -> Term.Num.of(game -> seats, "the number of players");
      default -> name.matches("player[1-6]") ? seat(name.charAt(6) - '1') : null;
    };
  }

  private PlayerRef seat(int player) {
    int found = player < plan.seats().players() ? player : PileId.NOBODY;
    return PlayerRef.one(game -> found, "player " + (player + 1));
  }

  PlayerRef beside(PlayerRef of, int step) {
    return PlayerRef.one(
        game -> order.beside(game, of.player(game), step),
        "the player on " + of.possessive() + (step > 0 ? " left" : " right"));
  }

  PlayerRef after(PlayerRef of) {
    return PlayerRef.one(
        game -> order.after(game, of.player(game)),
        of.equals(PlayerRef.ME) ? "the next player" : "the player after " + of.name());
  }

  private PlayerRef partner(PlayerRef of, SourcePosition spot) {
    if (!plan.seats().hasTeams() && plan.seats().counts().size() == 1) {
      throw spot.error("nobody has a partner in this game. Give the pack \"teams: 2\".");
    }
    int teams = plan.seats().teams();
    int seats = plan.seats().players();
    return PlayerRef.one(
        game -> of.player(game) < seats ? (of.player(game) + teams) % seats : PileId.NOBODY,
        of.possessive() + " partner");
  }

  private static PlayerRef team(PlayerRef of) {
    return PlayerRef.several(
        game -> of.player(game) < PlayerId.MOST ? game.table().catalog().team(of.player(game)) : 0,
        of.possessive() + " team");
  }

  /** What follows a player and a dot, or an error. */
  Term member(PlayerRef side, String name, SourcePosition spot) {
    return find(side, name, spot).orElseThrow(() -> spot.error(unknown(side, name)));
  }

  Optional<Term> find(PlayerRef side, String name, SourcePosition spot) {
    boolean table = side.form() == PlayerRef.Form.TABLE;
    Optional<PileRef> pile = plan.pile(side, name);
    int kind = symbols.indexOf(name);
    if (pile.isPresent()) {
      return Optional.of(Term.Many.of(pile.get()));
    } else if (kind >= 0 && plan.counter(name).shared() == table) {
      return Optional.of(typed(cards(side, kind), plan.counter(name).rule(), spot));
    } else if (table) {
      return Optional.empty();
    } else if (name.equals(PLAYED)) {
      return Optional.of(played(side, spot));
    } else if (plan.format() < 2 || side.isSeveral()) {
      return Optional.empty();
    }
    return symbols
        .definitions()
        .ofPlayer(name, side, expressions)
        .or(() -> Optional.ofNullable(relative(side, name, spot)));
  }

  private @Nullable Term relative(PlayerRef side, String name, SourcePosition spot) {
    return switch (name) {
      case "left" -> beside(side, 1);
      case "right" -> beside(side, -1);
      case "next" -> after(side);
      case "partner" -> partner(side, spot);
      case "team" -> team(side);
      case "opponents" -> {
        PlayerRef own = team(side);
        yield PlayerRef.several(
            game -> order.stillIn(game) & ~own.bits(game), side.possessive() + " opponents");
      }
      case "others" ->
          PlayerRef.several(
              game -> order.stillIn(game) & ~side.bits(game), "each player but " + side.name());
      case "seat" ->
          Term.Num.of(game -> PlayerRef.toNumber(side.player(game)), side.possessive() + " seat");
      default -> null;
    };
  }

  private String unknown(PlayerRef side, String name) {
    boolean table = side.form() == PlayerRef.Form.TABLE;
    if (plan.pileNames(!table).contains(name) || plan.counters().containsKey(name)) {
      return table
          ? "each player has their own " + name + ", so say whose: my." + name
          : Names.quote(name) + " is shared, so write it alone, without a player";
    }
    List<String> known = new ArrayList<>(plan.pileNames(table));
    known.add(PLAYED);
    Arrays.stream(symbols.kindsThat(CardKind::isMarker))
        .forEach(marker -> known.add(symbols.face(marker).id()));
    known.addAll(symbols.definitions().names());
    return Names.unknown("collection or counter", name, known) + NameResolver.minusHint(name);
  }

  /** Some players' counters of a kind, or the first card of that kind on their boards. */
  Term cards(PlayerRef side, int kind) {
    CardKind face = symbols.face(kind);
    int part = face.isMarker() ? PileId.MARKERS : PileId.BOARD;
    String text = face.isMarker() ? face.name().toLowerCase(Locale.ROOT) : face.name();
    int teams = plan.counter(face.id()).rule().ofTeam() ? plan.seats().teams() : PileId.NOBODY + 1;
    int usualIndex = symbols.usualIndex(kind);
    if (side.isSeveral()) {
      PlayerRef holders =
          PlayerRef.several(
              game ->
                  Arrays.stream(PlayerRef.inOrder(game, side.bits(game)))
                      .map(player -> 1 << player % teams)
                      .reduce(0, (a, b) -> a | b),
              side.name());
      PileRef boards = plan.pile(holders, TablePlan.PARTS.get(part)).orElseThrow();
      return new Term.Many(
          Selections.filter(boards, game -> game.table().kind(game.subject()) == kind),
          NounPhrase.named(side.name() + "'s " + text));
    }
    return new Term.One(
        game -> {
          int holder = side.player(game);
          return Selections.counter(
              game,
              PileId.of(holder >= teams && holder < PileId.TABLE ? holder % teams : holder, part),
              kind,
              usualIndex);
        },
        side.possessive() + (teams <= PlayerId.MOST ? " team's " : " ") + text,
        face.isMarker() ? Term.Nature.COUNTER : Term.Nature.CARD);
  }

  /** A counter as what it holds. One with a number stays a card, which can stand for its value. */
  private static Term typed(Term counter, CounterRule rule, SourcePosition spot) {
    if (rule.type() == CounterRule.Type.NUMBER) {
      return counter;
    } else if (!(counter instanceof Term.One)) {
      throw spot.error(
          "this is several counters that hold no number. Ask which players have it, as in \"players where ...\".");
    }
    Term.Num number = Expressions.asNumber(counter, spot);
    Formula value = number.formula();
    return switch (rule.type()) {
      case YES_OR_NO ->
          new Term.Truth(
              game -> value.of(game) != 0,
              ConditionText.of(number.text() + " is yes", number.text() + " is no"));
      case PLAYER -> PlayerRef.one(game -> PlayerRef.ofNumber(value.of(game)), number.text());
      default -> Term.Num.of(value, number.text()).of(rule.attribute());
    };
  }

  private Term played(PlayerRef side, SourcePosition spot) {
    if (expressions.scope().seesOnlyTheTable()) {
      throw spot.error(
          "a goal, a distance or a bonus can't ask what has been played. Count that with a trigger and a counter.");
    }
    symbols.notePlaysAreRead();
    Selection played =
        new Selection() {
          @Override
          public void push(StepContext game) {
            int first = game.top();
            for (int player : PlayerRef.inOrder(game, side.bits(game))) {
              int middle = game.top();
              game.pushPlays(player);
              game.dropTo(Selections.keepAbsent(game, middle, game.top(), first, middle));
            }
          }

          /** A card stays played wherever it goes. */
          @Override
          public void addPiles(StepContext game, BitSet named) {
            named.set(0, PileId.OUTSIDE + 1);
          }
        };
    String who =
        switch (side.form()) {
          case ME -> "that " + English.I_HAVE;
          case OTHER -> "that " + English.THEY_HAVE;
          case BOTH -> "";
          default -> "that " + side.name() + " has";
        };
    return new Term.Many(
        played, NounPhrase.cardsIn("").qualified(English.words(who, "played this turn")));
  }
}

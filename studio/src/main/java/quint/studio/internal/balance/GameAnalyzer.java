package quint.studio.internal.balance;

import static quint.ai.internal.SeriesInternals.SERIES_INTERNALS;
import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quint.ai.Pairing;
import quint.bots.internal.Sides;
import quint.effects.Deck;
import quint.engine.BotNote;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Result;
import quint.engine.Rules;
import quint.engine.Transcript;
import quint.engine.internal.program.Catalog;
import quint.studio.internal.balance.Measure.Kind;

/** Plays one game, and counts all that the figures need. */
final class GameAnalyzer {
  private static final int IDLE_TURNS_WORTH_SHOWING = 3;

  private final Pairing pairing;

  private final Catalog catalog;
  private final List<Deck> decks;
  private final PlayCounter counter;
  private final Map<Measure, GameCounts.Share> shares = new HashMap<>(256);
  private final List<Measure> exampleFor = new ArrayList<>();
  private final List<PlayerSet> sides;
  private final Game game;
  private final Map<Integer, BotNote> notes;

  /**
   * Plays the game. With {@code namesQuestions}, each yes or no is counted under its question.
   *
   * @param played the game, if it has been played already
   * @param decks by seat, or none
   */
  GameAnalyzer(
      Pairing pairing,
      @Nullable Transcript played,
      Rules rules,
      List<Deck> decks,
      boolean namesQuestions) {
    this.pairing = pairing;

    this.decks = decks;
    catalog = INTERNALS.catalog(rules.components());
    counter = new PlayCounter(rules.components(), namesQuestions);
    sides = Sides.of(rules.components());
    game = INTERNALS.deal(rules, pairing.seed(), counter);
    notes = played == null ? Map.of() : played.notes();
    if (played == null) {
      SERIES_INTERNALS.finish(pairing, game);
    } else {
      played.decisions().forEach(decision -> game.answer(decision.answer()));
    }
  }

  Game game() {
    return game;
  }

  GameCounts read() {
    Result result = Objects.requireNonNull(game.result());
    countEntrants(result);
    shares.put(Measure.of(Kind.TURNS), new GameCounts.Share(game.turn(), 1));
    countAndKeep(Measure.of(Kind.TURN_LIMIT), counter.ending() == Event.Ending.TURN_LIMIT);
    countAndKeep(Measure.of(Kind.LOOPS), counter.loops().found());
    counter.loops().cards().forEach(card -> count(Measure.of(Kind.IN_LOOP, card), true));
    shares.putAll(counter.offers());
    counter.offers().keySet().stream()
        .filter(offer -> offer.kind() == Kind.TAKEN_WHEN_OFFERED)
        .forEach(exampleFor::add);
    for (int kind = 1; kind < catalog.size(); kind++) {
      countCard(kind);
    }
    for (PlayerSet team : sides) {
      countSide(team, result);
    }
    return new GameCounts(
        new ExampleGame(pairing, counter.answers(), notes), game.turn(), shares, exampleFor);
  }

  private void countCard(int kind) {
    String id = catalog.kind(kind).id();
    if (counter.hasAppeared(kind)) {
      count(Measure.of(Kind.APPEARS, id), true);
    }
    GameCounts.Share all = new GameCounts.Share(0, 0);
    for (int player = 0; player < catalog.players(); player++) {
      GameCounts.Share own = counter.playedWhenHeld(player, kind);
      all = all.plus(own);
      if (own.outOf() >= IDLE_TURNS_WORTH_SHOWING && counter.plays(player, kind) == 0) {
        exampleFor.add(Measure.of(Kind.PLAYED_WHEN_HELD, id));
      }
    }
    if (all.outOf() > 0) {
      shares.put(Measure.of(Kind.PLAYED_WHEN_HELD, id), all);
    }
  }

  private void countEntrants(Result result) {
    boolean decided = !result.winners().isEmpty();
    count(Measure.of(Kind.A_WINS), result.isWonBy(pairing.seatOf(0)));
    count(Measure.of(Kind.B_WINS), decided && !result.isWonBy(pairing.seatOf(0)));
    count(Measure.of(Kind.DRAWS), !decided);
    if (decided) {
      count(Measure.of(Kind.FIRST_PLAYER_WINS), result.isWonBy(PlayerId.PLAYER1));
    }
    for (int entrant = 0; entrant < catalog.players(); entrant++) {
      PlayerId player = pairing.seatOf(entrant);
      count(Measure.numbered(Kind.ENTRANT_WINS, entrant), result.isWonBy(player));
      addScore(Measure.numbered(Kind.ENTRANT_SCORE, entrant), result, player);
    }
  }

  private void countSide(PlayerSet team, Result result) {
    PlayerId first = team.players().get(0);
    team.players()
        .forEach(
            player -> addScore(Measure.numbered(Kind.SEAT_SCORE, first.ordinal()), result, player));
    boolean won = team.players().stream().anyMatch(result::isWonBy);
    if (sides.size() == 1) {
      decksOf(team).forEach(deck -> countAndKeep(Measure.ofDeck(deck), won));
    }
    if (result.isDraw() || sides.size() == 1) {
      return;
    }
    count(Measure.numbered(Kind.SEAT_WINS, first.ordinal()), won);
    countDecks(team, result, won);
    for (int kind = 1; kind < catalog.size(); kind++) {
      if (plays(team, kind) > 0) {
        countPlayed(team, kind, won);
      }
      if (!decks.isEmpty() && wasDealt(team, kind)) {
        countAndKeep(Measure.of(Kind.WINS_WHEN_DEALT, catalog.kind(kind).id()), won);
      }
    }
  }

  private void countPlayed(PlayerSet team, int kind, boolean won) {
    String card = catalog.kind(kind).id();
    count(Measure.of(Kind.WINS_WHEN_PLAYED, card), won);
    if (!decks.isEmpty() && catalog.kind(kind).supply() == 0) {
      // Whoever has a card plays it more than whoever hasn't, which tells nothing.
      if (won) {
        exampleFor.add(Measure.of(Kind.WINS_WHEN_PLAYED, card));
      }
      return;
    }
    for (PlayerSet other : sides) {
      if (!other.equals(team) && plays(other, kind) >= plays(team, kind)) {
        return;
      }
    }
    countAndKeep(Measure.of(Kind.WINS_WHEN_PLAYED_MORE, card), won);
  }

  private void countDecks(PlayerSet team, Result result, boolean won) {
    for (Deck deck : decksOf(team)) {
      countAndKeep(Measure.ofDeck(deck), won);
      sides.stream()
          .filter(other -> other.players().stream().anyMatch(result::isWonBy) != won)
          .flatMap(other -> decksOf(other).stream())
          .filter(other -> !other.equals(deck))
          .forEach(other -> count(Measure.ofMatchup(deck, other), won));
    }
    decksOf(team).stream()
        .flatMap(deck -> deck.cards().keySet().stream())
        .distinct()
        .forEach(card -> count(Measure.of(Kind.WINS_WHEN_IN_DECK, card), won));
  }

  private List<Deck> decksOf(PlayerSet team) {
    return decks.isEmpty()
        ? List.of()
        : team.players().stream().map(player -> decks.get(player.ordinal())).distinct().toList();
  }

  private boolean wasDealt(PlayerSet team, int kind) {
    return team.players().stream().anyMatch(player -> counter.wasDealt(player.ordinal(), kind));
  }

  private int plays(PlayerSet team, int kind) {
    int times = 0;
    for (int left = team.bits(); left != 0; left &= left - 1) {
      times += counter.plays(Integer.numberOfTrailingZeros(left), kind);
    }
    return times;
  }

  private void addScore(Measure measure, Result result, PlayerId player) {
    if (!result.scores().isEmpty()) {
      shares.merge(
          measure,
          new GameCounts.Share(result.scores().get(player.ordinal()), 1),
          GameCounts.Share::plus);
    }
  }

  private void countAndKeep(Measure measure, boolean happened) {
    count(measure, happened);
    if (happened) {
      exampleFor.add(measure);
    }
  }

  private void count(Measure measure, boolean happened) {
    shares.merge(measure, GameCounts.Share.once(happened), GameCounts.Share::plus);
  }
}

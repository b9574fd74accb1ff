package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import quint.engine.Card;
import quint.engine.Game;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.View;
import quint.engine.Zone;

/** Counts the whole trees of three small games, and holds them to the published figures. */
class SmallGamesTest {
  private int decisions;
  private int ends;
  private final Set<View> views = new HashSet<>();

  @Test
  void kuhnPoker() {
    double gain = deals("kuhn", 2).stream().mapToDouble(this::walk).average().orElseThrow();

    assertThat(List.of(decisions, ends, views.size())).containsExactly(24, 30, 12);
    assertThat(gain).isEqualTo(1 / 8.0);
  }

  @Test
  void leducPoker() {
    // The flop lies on top of the deck from the start, so each hand comes with each of four.
    Set<String> decided = new HashSet<>();
    Set<String> ended = new HashSet<>();
    deals("leduc", 3).forEach(game -> paths(game, "", decided, ended));

    assertThat(List.of(decided.size(), ended.size(), views.size()))
        .containsExactly(3_780, 5_520, 936);
  }

  @Test
  void goofspiel() {
    deals("goofspiel", 0).forEach(this::walk);

    assertThat(List.of(decisions, ends)).containsExactly(501, 576);
  }

  /** A game for each way that so many cards can come off the deck. */
  private static Collection<Game> deals(String name, int cards) {
    Rules rules = new Packs().load("../examples/" + name).rules();
    Map<List<Card>, Game> deals = new HashMap<>();
    for (int seed = 0; seed < 2_000; seed++) {
      Game game = Game.deal(rules, seed);
      deals.putIfAbsent(
          Stream.of(PlayerId.PLAYER1, PlayerId.PLAYER2, null)
              .flatMap(
                  holder ->
                      game
                          .table()
                          .cards(Pile.of(holder, holder == null ? Zone.DECK : Zone.HAND))
                          .stream())
              .limit(cards)
              .toList(),
          game);
    }
    return deals.values();
  }

  /** Returns the first player's mean score when both answer at random. */
  private double walk(Game game) {
    if (!game.isWaiting()) {
      ends++;
      return game.result().scores().get(0);
    }
    decisions++;
    views.add(game.view(game.askedPlayer()));
    return IntStream.range(0, game.answerCount())
        .mapToDouble(answer -> walk(after(game, answer)))
        .average()
        .orElseThrow();
  }

  private void paths(Game game, String answers, Set<String> decided, Set<String> ended) {
    Table table = game.table();
    String path =
        answers
            + table.cards(Pile.of(PlayerId.PLAYER1, Zone.HAND))
            + table.cards(Pile.of(PlayerId.PLAYER2, Zone.HAND))
            + table.row(Pile.of(null, Zone.BOARD));
    (game.isWaiting() ? decided : ended).add(path);
    if (game.isWaiting()) {
      views.add(game.view(game.askedPlayer()));
    }
    for (int answer = 0; answer < game.answerCount(); answer++) {
      paths(after(game, answer), answers + answer, decided, ended);
    }
  }

  private static Game after(Game game, int answer) {
    Game next = game.copy();
    next.answer(answer);
    return next;
  }
}

package quint.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.engine.Rules;
import quint.engine.Transcript;

/** The computer players where cards have state, and a turn's actions come in any order. */
class DuelTest {
  @Test
  void movesThatDifferOnlyInACardsCountersAreDifferentMoves() {
    String yaml =
        """
        format: 2
        counters: {life: {value: 9}, wounds: {on: card}}
        goal: {when: their.life == 0, distance: their.life}
        turn: [choose-card: their.board, change: {it.wounds: 1}, check-goal]
        cards:
          ram: {starts-in: board}
          ox: {starts-in: board}
        """;
    Rules rules =
        new Packs().compile(new PackFiles.Layer("duel", Map.of(PackFiles.MAIN, yaml))).rules();
    Explanation why = Explanation.of(Transcript.newGame(rules, 1), new Computer(Level.CLASSIC, 1));
    assertThat(why.moves()).hasSize(2);
  }
}

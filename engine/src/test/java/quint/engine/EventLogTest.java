package quint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.engine.internal.EventLog;

class EventLogTest {
  private static final List<Event> TURNS =
      IntStream.range(0, 13_000)
          .<Event>mapToObj(turn -> new Event.EndTurn(turn, Player.PLAYER1))
          .toList();

  @ParameterizedTest
  @ValueSource(ints = {0, 8, 4095, 4096, 4097, 8192, 12_000})
  void aBranchChangesNeitherItsSourceNorASnapshot(int at) {
    EventLog log = new EventLog(TURNS.subList(0, at));
    List<Event> early = log.snapshot();
    TURNS.subList(at, TURNS.size()).forEach(log::add);
    Event other = new Event.EndTurn(-1, Player.PLAYER2);
    EventLog branch = new EventLog(log.snapshot().subList(0, at));
    branch.add(other);

    assertThat(log.snapshot()).isEqualTo(TURNS);
    assertThat(early).isEqualTo(TURNS.subList(0, at)).isEqualTo(branch.snapshot().subList(0, at));
    assertThat(branch.get(at)).isEqualTo(other);
    assertThat(new EventLog(log.snapshot().subList(at, 13_000)).snapshot())
        .isEqualTo(TURNS.subList(at, 13_000));
  }
}

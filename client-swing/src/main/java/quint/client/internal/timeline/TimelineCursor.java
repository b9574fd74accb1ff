package quint.client.internal.timeline;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import quint.client.internal.recording.Decision;
import quint.client.internal.recording.Recording;
import quint.client.internal.recording.TimelineLine;
import quint.client.internal.recording.Turn;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.presenter.internal.Lineup;
import quint.presenter.internal.Sight;

/** A moment of a recording, counted in events, and the ways to move it. */
final class TimelineCursor {
  private final Recording recording;
  private Runnable listener = () -> {};
  private int at;
  private boolean revealed;

  /** Starts at the end of a game that goes on, and at the first turn of one that is over. */
  TimelineCursor(Recording recording) {
    this.recording = recording;
    this.revealed = recording.players().equals(Lineup.NOBODY);
    this.at = recording.length();
    if (table().result() != null) {
      at =
          recording.turns().stream()
              .filter(turn -> turn.number() > 0)
              .mapToInt(Turn::from)
              .findFirst()
              .orElse(0);
    }
  }

  Recording recording() {
    return recording;
  }

  void onChange(Runnable told) {
    listener = told;
  }

  int at() {
    return at;
  }

  /** The game up to this moment. */
  Transcript transcript() {
    return recording.transcript().upTo(at);
  }

  /** The whole table: see {@link #sight} for how much of it to show. */
  Table table() {
    return turn().table().after(recording.transcript().events().subList(turn().from(), at));
  }

  Turn turn() {
    return recording.turns().get(countBefore(recording.turns(), Turn::from, at + 1) - 1);
  }

  boolean isRevealed() {
    return revealed;
  }

  Sight sight() {
    return revealed ? Sight.ALL : recording.viewer().isPresent() ? Sight.SIDE : Sight.PUBLIC;
  }

  /** Has no effect on a secret game. */
  void reveal(boolean shown) {
    revealed = shown && !recording.isSecret();
    listener.run();
  }

  List<TimelineLine> lines() {
    return recording.lines(revealed);
  }

  /** The index of the line that tells of the last event. */
  int line() {
    return countBefore(lines(), TimelineLine::at, at);
  }

  /** Goes as near as the game allows. */
  void moveTo(int wanted) {
    int allowed = Math.max(0, Math.min(wanted, recording.length()));
    if (allowed != at) {
      at = allowed;
      listener.run();
    }
  }

  void stepEvents(int by) {
    moveTo(at + by);
  }

  void stepSentences(int by) {
    step(lines(), TimelineLine::at, by);
  }

  void stepTurns(int by) {
    step(recording.turns(), Turn::from, by);
  }

  /** Goes to the start of the decision after or before this one, if there is one. */
  void stepDecisions(int by) {
    List<Decision> all = recording.decisions();
    int before = countBefore(all, Decision::at, at);
    int index = decision().map(now -> all.indexOf(now) + by).orElse(by > 0 ? before : before - 1);
    if (index >= 0 && index < all.size()) {
      moveTo(all.get(index));
    }
  }

  /** Goes to the first moment at which {@link #decision} is this one. */
  void moveTo(Decision decision) {
    int before = countBefore(recording.decisions(), Decision::at, decision.at());
    boolean opensItsTurn =
        before == 0 || recording.decisions().get(before - 1).turn() != decision.turn();
    moveTo(opensItsTurn ? decision.at() : decision.at() + 1);
  }

  /** The decision that the last event came of, or else the first one of this turn. */
  Optional<Decision> decision() {
    List<Decision> all = recording.decisions();
    if (at == recording.length() && !all.isEmpty() && all.get(all.size() - 1).isPending()) {
      return Optional.of(all.get(all.size() - 1));
    }
    int before = countBefore(all, Decision::at, at);
    return IntStream.of(before - 1, before)
        .filter(index -> index >= 0 && index < all.size())
        .mapToObj(all::get)
        .filter(decision -> decision.turn() == turn().number())
        .findFirst();
  }

  /** If the game waits for a person, goes back to the computer's last decision. */
  void backToTheComputer() {
    Lineup players = recording.players();
    if (decision()
        .filter(now -> now.isPending() && players.seat(now.player()).isHuman())
        .isPresent()) {
      recording.decisions().stream()
          .filter(decision -> players.seat(decision.player()).isComputer())
          .reduce((earlier, later) -> later)
          .ifPresent(this::moveTo);
    }
  }

  private <T> void step(List<T> stops, ToIntFunction<T> moment, int by) {
    int index =
        by < 0 ? countBefore(stops, moment, at) + by : countBefore(stops, moment, at + 1) + by - 1;
    moveTo(
        index < 0
            ? 0
            : index < stops.size() ? moment.applyAsInt(stops.get(index)) : recording.length());
  }

  /** How many items of a sorted list come before a moment. */
  private static <T> int countBefore(List<T> sorted, ToIntFunction<T> moment, int limit) {
    int low = 0;
    int high = sorted.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (moment.applyAsInt(sorted.get(middle)) < limit) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}

package quint.cli.internal.play;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import quint.cli.internal.TextLine;
import quint.engine.PlayerId;

/** Passes one terminal between several people, each of whom is shown what they have missed. */
final class HandOvers {
  private final Terminal terminal;
  private final List<TextLine> told = new ArrayList<>();

  /** For each person, how many of those lines there were when they last left the screen. */
  private final Map<PlayerId, Integer> left = new EnumMap<>(PlayerId.class);

  private @Nullable PlayerId seated;

  HandOvers(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Keeps lines that anybody may read, to print again once the screen has been wiped. */
  void keep(List<TextLine> lines) {
    told.addAll(lines);
  }

  void forget() {
    told.clear();
    left.clear();
  }

  void handShown(PlayerId player) {
    seated = player;
  }

  /** Wipes any hand from the screen, and waits for the next person. */
  CompletableFuture<Integer> passTo(PlayerId next, String name) {
    if (seated != null) {
      left.put(seated, told.size());
      terminal.clear();
      terminal.print(List.copyOf(told.subList(left.getOrDefault(next, 0), told.size())));
    }
    seated = null;
    return terminal.pause(name + ", press Enter when only you can see the screen.");
  }
}

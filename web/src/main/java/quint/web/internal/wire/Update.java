package quint.web.internal.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.engine.PlayerId;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.LogLine;

/** What a table tells a guest. Its type on the wire is its record's name in lower case. */
public sealed interface Update
    permits Lobby,
        Update.Welcome,
        Update.Refused,
        Update.Bye,
        Update.Pong,
        Update.Said,
        Update.Chat,
        Update.Beat,
        Update.View,
        Update.Preview {
  record Welcome(String token) implements Update {}

  /** The text is empty if the request was only late. */
  record Refused(String request, String text) implements Update {}

  record Bye(ByeReason reason, String text) implements Update {}

  record Pong() implements Update {}

  record Said(String name, String text) implements Update {
    public String line() {
      return name + ": " + text;
    }
  }

  record Chat(List<Said> lines) implements Update {}

  record Beat(quint.presenter.internal.view.Beat beat, LogChange log) implements Update {}

  record View(String game, GameView view, LogChange log, @Nullable TimeLeft clock)
      implements Update {}

  record Preview(
      String game, int question, int choice, quint.presenter.internal.view.Preview preview)
      implements Update {}

  /** Drops the lines whose id is above {@code keep}, and adds others. */
  record LogChange(int keep, List<LogLine> add) {
    /** What turns one log into a later one. */
    public static LogChange between(List<LogLine> before, List<LogLine> now) {
      int last = before.isEmpty() ? 0 : before.get(before.size() - 1).id();
      int kept = now.size();
      while (kept > 0 && now.get(kept - 1).id() > last) {
        kept--;
      }
      return new LogChange(kept == 0 ? 0 : now.get(kept - 1).id(), now.subList(kept, now.size()));
    }
  }

  record TimeLeft(PlayerId player, long millis) {}
}

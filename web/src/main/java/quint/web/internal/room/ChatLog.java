package quint.web.internal.room;

import java.util.List;
import java.util.stream.Stream;
import quint.web.internal.wire.Update;

/** What has been said at a table. Any thread may read it. */
final class ChatLog {
  private static final int KEPT = 100;

  private volatile List<Update.Said> said = List.of();

  void add(Update.Said next) {
    said = Stream.concat(said.stream().skip(said.size() < KEPT ? 0 : 1), Stream.of(next)).toList();
  }

  List<Update.Said> all() {
    return said;
  }
}

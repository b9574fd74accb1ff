package quint.web.internal.room;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import quint.net.internal.protocol.PlainText;
import quint.web.internal.wire.ByeReason;
import quint.web.internal.wire.Endpoint;

/** The guests of a table in the order that they came, and the client of each who is present. */
final class Members {
  static final int MOST = 100;

  private final Map<Integer, Member> byId = new TreeMap<>();
  private final Map<Integer, Endpoint> clients = new TreeMap<>();
  private final Map<Endpoint, Integer> ids = new HashMap<>();
  private int lastId;

  Members(List<Member> known) {
    known.forEach(this::put);
  }

  List<Member> all() {
    return List.copyOf(byId.values());
  }

  Optional<Member> withId(int id) {
    return Optional.ofNullable(byId.get(id));
  }

  Optional<Member> withToken(String token) {
    return byId.values().stream().filter(member -> Door.isSame(member.token(), token)).findFirst();
  }

  Optional<Member> at(Endpoint client) {
    return Optional.ofNullable(ids.get(client)).flatMap(this::withId);
  }

  /** By id, the clients of those who are present. */
  Map<Integer, Endpoint> present() {
    return Collections.unmodifiableMap(clients);
  }

  /** The host's window, if it is among the clients. */
  Optional<HostWindow> window() {
    return clients.values().stream()
        .filter(HostWindow.class::isInstance)
        .map(HostWindow.class::cast)
        .findAny();
  }

  boolean isPresent(int id) {
    return clients.containsKey(id);
  }

  Member add(String name, String token) {
    return put(new Member(lastId + 1, unusedName(name, 0), token, false, 0));
  }

  /** Adds a member, or replaces the one with that id. */
  Member put(Member member) {
    byId.put(member.id(), member);
    lastId = Math.max(lastId, member.id());
    return member;
  }

  void rename(Member member, String typed) {
    put(member.named(unusedName(typed, member.id())));
  }

  /** Makes a client the member's, in place of any other. */
  void connect(Member member, Endpoint client) {
    dismiss(member.id(), ByeReason.REPLACED);
    clients.put(member.id(), client);
    ids.put(client, member.id());
  }

  /** Returns whether the client was a member's. */
  boolean disconnect(Endpoint client) {
    return Optional.ofNullable(ids.remove(client)).map(clients::remove).isPresent();
  }

  void remove(int id, ByeReason reason) {
    dismiss(id, reason);
    byId.remove(id);
  }

  private void dismiss(int id, ByeReason reason) {
    Endpoint client = clients.get(id);
    if (client != null) {
      disconnect(client);
      client.send(reason.bye());
    }
  }

  /** The log calls its reader "You", so nobody else may be. */
  private String unusedName(String typed, int own) {
    String wanted = PlainText.name(typed);
    List<String> taken =
        Stream.concat(
                Stream.of("You"),
                byId.values().stream().filter(other -> other.id() != own).map(Member::name))
            .toList();
    String name = wanted;
    for (int number = 2; taken.stream().anyMatch(name::equalsIgnoreCase); number++) {
      name = wanted + " " + number;
    }
    return name;
  }
}

package quint.web.internal.room;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.web.internal.PageState.message;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import quint.presenter.internal.Timekeeper;
import quint.saves.internal.GameFile;
import quint.web.internal.PageState;
import quint.web.internal.TestProgram;
import quint.web.internal.wire.Endpoint;
import quint.web.internal.wire.Packet;
import quint.web.internal.wire.WireJson;

/**
 * A table with no sockets, on the test's thread, with seeded secrets and a clock that the test
 * moves.
 */
final class TestRoom implements Timekeeper, AutoCloseable {
  private static final int PORT = 1;

  private record Alarm(long at, Runnable task) {}

  final TestProgram program;
  final Room room;
  private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
  private final PriorityQueue<Alarm> alarms =
      new PriorityQueue<>(Comparator.comparingLong(Alarm::at));
  private final TableThread thread;
  private long now;

  /** A page that is sent the very bytes that a socket would carry. */
  final class Tab extends PageState implements Endpoint {
    private final String address;

    Tab(String address) {
      this.address = address;
    }

    @Override
    public String address() {
      return address;
    }

    @Override
    public void send(List<Packet> packets) {
      packets.forEach(packet -> take(new String(packet.json(), StandardCharsets.UTF_8)));
    }

    /** Sends a message, and returns the text of its refusal, or null. */
    String post(String message) {
      int before = received.size();
      run(() -> room.received(this, WireJson.read(message).orElseThrow()));
      boolean refused =
          received.subList(before, received.size()).stream()
              .anyMatch(reply -> reply.startsWith("{\"type\":\"refused\""));
      return refused ? last("refused").get("text").asText() : null;
    }

    String ask(String type, Object... fields) {
      return post(message(type, fields));
    }

    /** Sends a request that must be granted. */
    void does(String type, Object... fields) {
      assertThat(ask(type, fields)).as("the refusal of " + type).isNull();
    }

    void choose(int choice) {
      assertThat(post(move("choose", "choice", choice))).as("the refusal of a choice").isNull();
    }

    void resign() {
      assertThat(post(move("run", "command", "RESIGN"))).isNull();
    }

    void drop() {
      run(() -> room.closed(this));
    }

    String bye() {
      return last("bye").path("reason").asText();
    }
  }

  /** Opens the table, or what is left of it in this folder. */
  TestRoom(Path home, RoomPlan plan) {
    program = new TestProgram(home);
    thread = new TableThread(tasks::add, program);
    TableRecord record =
        TableRecord.find(program.autosaves(), plan, program.roster, PORT, program::warn)
            .orElse(null);
    GameFile saved =
        record == null ? null : record.openGame(TestProgram.PACKS, program::warn).orElse(null);
    room =
        new Room(
            plan,
            new Venue(
                thread,
                "http://127.0.0.1:1/",
                PORT,
                (pack, key) -> key,
                this,
                new Random(record == null ? 1 : 2),
                news -> {}),
            record,
            saved);
    run(room::open);
  }

  Tab connect(String address, Object... fields) {
    Tab page = new Tab(address);
    page.ask("join", fields);
    return page;
  }

  Tab join(String name) {
    return connect(name, "code", room.invitation().code(), "name", name);
  }

  Tab joinAsHost(String name) {
    return connect(name, "code", room.hostUrl().split("#", -1)[1], "name", name);
  }

  /** A new page with another's token. */
  Tab rejoin(Tab earlier) {
    return connect("elsewhere", "token", earlier.token());
  }

  /** Lets computers answer until something is so. */
  void until(BooleanSupplier done) throws InterruptedException {
    while (!done.getAsBoolean()) {
      Objects.requireNonNull(tasks.poll(60, TimeUnit.SECONDS), "nothing more happens").run();
    }
  }

  void pass(long millis) {
    now += millis;
    while (!alarms.isEmpty() && alarms.element().at() <= now) {
      run(alarms.remove().task());
    }
  }

  @Override
  public long millis() {
    return now;
  }

  @Override
  public void after(long millis, Runnable task) {
    alarms.add(new Alarm(now + millis, task));
  }

  @Override
  public void close() {
    run(() -> room.close(false));
  }

  private void run(Runnable task) {
    thread.execute(task);
    while (!tasks.isEmpty()) {
      tasks.remove().run();
    }
  }
}

package quint.bench.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import quint.ai.internal.reasons.Sequel;
import quint.bots.Roster;
import quint.presenter.internal.FrontEnd;
import quint.presenter.internal.GamePresenter;
import quint.presenter.internal.Timekeeper;
import quint.saves.internal.Autosaves;
import quint.web.internal.room.Room;
import quint.web.internal.room.RoomPlan;
import quint.web.internal.room.TableRecord;
import quint.web.internal.room.TableThread;
import quint.web.internal.room.Venue;
import quint.web.internal.wire.Endpoint;
import quint.web.internal.wire.Packet;
import quint.web.internal.wire.Request;
import quint.web.internal.wire.Update;
import quint.web.internal.wire.WireJson;

/** A table for browsers with no sockets, no clock and seeded secrets. Any warning is a finding. */
final class FuzzTable implements FrontEnd, Timekeeper, AutoCloseable {
  static final int PORT = 1;
  static final RoomPlan PLAN = RoomPlan.open(Fuzzing.compile(Fuzzing.DUEL), List.of(), null);
  static final Autosaves AUTOSAVES = new Autosaves(Fuzzing.SCRATCH);
  static final Roster ROSTER = new Roster();

  private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
  private final Queue<String> warnings = new ConcurrentLinkedQueue<>();
  private final List<Runnable> alarms = new ArrayList<>();
  private final TableThread thread = new TableThread(this, this);
  private final Page[] pages = {new Page(), new Page(), new Page(), new Page()};
  private final boolean writes;
  private final Room room;
  private long now;

  private static final class Page implements Endpoint {
    String token = "";
    String game = "";
    int question;

    @Override
    public String address() {
      return "page";
    }

    @Override
    public void send(List<Packet> packets) {
      for (Packet packet : packets) {
        packet.json();
        if (packet.update() instanceof Update.Welcome welcome) {
          token = welcome.token();
        } else if (packet.update() instanceof Update.View seen) {
          game = seen.game();
          question = seen.view().question() == null ? 0 : seen.view().question().id();
        }
      }
    }
  }

  /** Opens a new table, or that of a record. Only one that {@code writes} touches the disk. */
  FuzzTable(@Nullable TableRecord record, boolean writes) {
    this.writes = writes;
    Venue venue =
        new Venue(
            thread,
            "http://127.0.0.1:1/",
            PORT,
            (pack, key) -> key,
            this,
            new Random(1),
            news -> {});
    room =
        new Room(
            PLAN,
            venue,
            record,
            record == null ? null : record.openGame(Fuzzing.PACKS, warning -> {}).orElse(null));
    run(room::open);
  }

  /**
   * Takes a page's number and its message, in which the words with a {@code $} stand for what only
   * the table can tell it. A page without a message is closed, and an empty line lets an hour pass.
   */
  void take(String line) {
    if (line.isEmpty()) {
      now += 3_600_000;
      List<Runnable> due = List.copyOf(alarms);
      alarms.clear();
      due.forEach(this::run);
      return;
    }
    int number = line.charAt(0) % pages.length;
    Page old = pages[number];
    Optional<Request> request =
        WireJson.read(
            line.substring(1)
                .replace("$code", room.invitation().code())
                .replace("$host", room.hostUrl().replaceFirst(".*#", ""))
                .replace("$token", old.token)
                .replace("$game", old.game)
                .replace("$question", String.valueOf(old.question)));
    if (line.length() == 1 || request.filter(Request.Join.class::isInstance).isPresent()) {
      // A socket lets a page join only once.
      run(() -> room.closed(old));
      pages[number] = new Page();
      pages[number].token = old.token;
    }
    request.ifPresent(read -> run(() -> room.received(pages[number], read)));
  }

  private void run(Runnable task) {
    thread.execute(task);
    while (!tasks.isEmpty()) {
      tasks.remove().run();
    }
    Fuzzing.require(warnings.isEmpty(), String.join("\n", warnings));
  }

  @Override
  public void close() {
    run(() -> room.close(false));
  }

  @Override
  public void execute(Runnable task) {
    tasks.add(task);
  }

  @Override
  public long millis() {
    return now;
  }

  @Override
  public void after(long millis, Runnable task) {
    alarms.add(task);
  }

  @Override
  public void onDisk(Runnable task) {
    if (writes) {
      task.run();
    }
  }

  @Override
  public void warn(String text) {
    warnings.add(text);
  }

  @Override
  public Autosaves autosaves() {
    return AUTOSAVES;
  }

  @Override
  public Roster roster() {
    return ROSTER;
  }

  // A table never asks its program for the rest.

  @Override
  public boolean isAttended() {
    return false;
  }

  @Override
  public Executor workers() {
    return this;
  }

  @Override
  public void open(GamePresenter game) {}

  @Override
  public void finish(String title, String summary, List<Sequel> sequels) {}

  @Override
  public void notice(String text) {}

  @Override
  public void fail(String title, Throwable cause) {}
}

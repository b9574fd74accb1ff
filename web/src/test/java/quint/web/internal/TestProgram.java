package quint.web.internal;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.ai.internal.reasons.Sequel;
import quint.bots.Roster;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.net.internal.discovery.Network;
import quint.net.internal.transport.CannotListen;
import quint.presenter.internal.FrontEnd;
import quint.presenter.internal.GamePresenter;
import quint.saves.SavedSeat;
import quint.saves.internal.Autosaves;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;
import quint.web.internal.room.Chair;
import quint.web.internal.room.RoomPlan;

/** The program around a table, which does its file work at once and keeps its warnings. */
public final class TestProgram implements FrontEnd {
  public static final Packs PACKS = new Packs();

  public final List<String> warnings = new CopyOnWriteArrayList<>();
  public final Roster roster = new Roster();
  private final Path home;

  public TestProgram(Path home) {
    this.home = home;
  }

  /** A table with a fixed deal. A seat is {@code human} or a level. */
  public static RoomPlan plan(Pack pack, long seed, String... seats) {
    return new RoomPlan(
        pack,
        Stream.of(seats).map(seat -> Chair.of(new SavedSeat(seat, 0, 1, ""))).toList(),
        List.of(),
        seed,
        null,
        null,
        0);
  }

  public static RoomPlan plan(String pack, long seed, String... seats) {
    return plan(PACKS.load(pack).with(new GameSetup(seats.length, Map.of())), seed, seats);
  }

  /** Opens a table on loopback, on any port for 0. */
  public WebTable open(RoomPlan plan, int port, @Nullable URI outside) throws CannotListen {
    InetSocketAddress socket = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    WebTable table =
        new WebTable(
            plan,
            new WebTable.Listening(socket, port == 0, Network.loopback(), outside, false),
            PACKS,
            this,
            news -> {});
    table.start();
    return table;
  }

  /** The latest autosave. Opening it replays it, and so proves that the rules allow it. */
  public GameFile lastSave() {
    return new GameFiles(PACKS).open(autosaves().files().get(0));
  }

  @Override
  public Roster roster() {
    return roster;
  }

  @Override
  public Autosaves autosaves() {
    return new Autosaves(home);
  }

  @Override
  public void onDisk(Runnable task) {
    task.run();
  }

  @Override
  public void warn(String text) {
    warnings.add(text);
  }

  @Override
  public boolean isAttended() {
    return false;
  }

  @Override
  public void execute(Runnable task) {
    throw new AssertionError("a table has its own thread");
  }

  @Override
  public Executor workers() {
    return this;
  }

  @Override
  public void open(GamePresenter game) {
    throw new AssertionError("a table shows nothing here");
  }

  @Override
  public void finish(String title, String summary, List<Sequel> sequels) {}

  @Override
  public void notice(String text) {}

  @Override
  public void fail(String title, Throwable cause) {
    throw new AssertionError(title, cause);
  }
}

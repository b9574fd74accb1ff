package quint.web.internal;

import java.net.InetSocketAddress;
import java.net.URI;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.internal.Daemons;
import quint.net.internal.discovery.Adapter;
import quint.net.internal.discovery.Network;
import quint.net.internal.transport.CannotListen;
import quint.presenter.internal.FrontEnd;
import quint.presenter.internal.Timekeeper;
import quint.saves.internal.GameFile;
import quint.web.internal.http.PageFiles;
import quint.web.internal.http.Site;
import quint.web.internal.http.WebServer;
import quint.web.internal.room.HostWindow;
import quint.web.internal.room.Room;
import quint.web.internal.room.RoomPlan;
import quint.web.internal.room.TableRecord;
import quint.web.internal.room.TableThread;
import quint.web.internal.room.Venue;
import quint.web.internal.wire.Invitation;
import quint.web.internal.wire.Lobby;
import quint.web.internal.wire.Request;

/** A table that is open to browsers. Any thread may use it. */
public final class WebTable implements AutoCloseable {
  /** The port that is used when none is named. */
  public static final int DEFAULT_PORT = 15156;

  /**
   * Where a table listens.
   *
   * @param anyPort whether another port will do
   * @param outside the address that a proxy or a tunnel gives it, or null
   * @param fresh whether to open a new table even if the last one there could go on
   */
  public record Listening(
      InetSocketAddress socket,
      boolean anyPort,
      Network network,
      @Nullable URI outside,
      boolean fresh) {}

  private final ThreadPoolExecutor executor =
      new ThreadPoolExecutor(
          1,
          1,
          0,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          Daemons.named("table"),
          new ThreadPoolExecutor.DiscardPolicy());
  private final Listening where;
  private final TableThread thread;
  private final PageFiles files = new PageFiles();
  private final WebServer server;
  private final Room room;
  private final List<Adapter> adapters;
  private final boolean resumed;
  private boolean started;

  /**
   * Opens the port, and finds what is left of a table with this plan that was there before. Nobody
   * is let in until {@link #start}.
   *
   * @param program does the file work, and is warned
   * @param news is told, on the table's thread, who comes and who wins
   */
  public WebTable(
      RoomPlan plan, Listening where, Packs packs, FrontEnd program, Consumer<String> news)
      throws CannotListen {
    this.where = where;
    adapters = Adapter.forGuests(where.network().adaptersOf(where.socket().getAddress()));
    Optional<TableRecord> found =
        where.fresh()
            ? Optional.empty()
            : TableRecord.find(
                program.autosaves(),
                plan,
                program.roster(),
                where.anyPort() ? 0 : where.socket().getPort(),
                program::warn);
    // The earlier table's pages will look for it on its own port.
    server = listen(found.map(TableRecord::port).orElse(where.socket().getPort()));
    TableRecord earlier = found.filter(record -> record.port() == server.port()).orElse(null);
    GameFile saved = earlier == null ? null : earlier.openGame(packs, program::warn).orElse(null);
    resumed = saved != null;
    thread = new TableThread(executor, program);
    String address =
        where.outside() == null ? addressAt(adapters().get(0)) : where.outside().toString();
    room =
        new Room(
            plan,
            new Venue(
                thread,
                address,
                server.port(),
                files::show,
                Timekeeper.SYSTEM,
                new SecureRandom(),
                news),
            earlier,
            saved);
  }

  private WebServer listen(int port) throws CannotListen {
    try {
      return new WebServer(new InetSocketAddress(where.socket().getAddress(), port));
    } catch (CannotListen busy) {
      if (!where.anyPort() || busy.freePort().isEmpty()) {
        throw busy;
      }
      return listen(busy.freePort().getAsInt());
    }
  }

  /** Lets guests in. */
  public void start() {
    thread.execute(room::open);
    serve();
  }

  /**
   * Lets the host's window in, and then guests. Returns the lobby as it is for the window by then.
   */
  public Lobby start(HostWindow window, String name) {
    Lobby first = CompletableFuture.supplyAsync(() -> room.open(window, name), thread).join();
    serve();
    return first;
  }

  private synchronized void serve() {
    started = true;
    server.serve(new Site(where.outside()), files, room, thread);
  }

  /** The pack as it is set up now. */
  public Pack pack() {
    return room.pack();
  }

  /** Whether it goes on with a game that was under way. */
  public boolean isResumed() {
    return resumed;
  }

  public int port() {
    return server.port();
  }

  public Invitation invitation() {
    return room.invitation();
  }

  /** The link that gives a host's powers. */
  public String hostUrl() {
    return room.hostUrl();
  }

  /** The adapters on which guests can reach it, the likely one first. */
  public List<Adapter> adapters() {
    return adapters;
  }

  public String addressAt(Adapter adapter) {
    return "http://" + adapter.at(port()) + "/";
  }

  /** Passes on a request of the host's window. */
  public void request(HostWindow window, Request request) {
    thread.execute(() -> room.received(window, request));
  }

  /** Opens the game in the host's window again. */
  public void showInWindow() {
    thread.execute(room::showInWindow);
  }

  /**
   * Tells the guests that the table has closed, so that it is not opened again. An unfinished game
   * stays saved.
   */
  public void closeForGood() {
    stop(true);
  }

  /** Closes the port. A game that is on waits, with its pages, for the host to start again. */
  @Override
  public void close() {
    stop(false);
  }

  private synchronized void stop(boolean forGood) {
    if (!executor.isShutdown()) {
      if (started) {
        CompletableFuture.runAsync(() -> room.close(forGood), thread).join();
      }
      server.close();
      executor.shutdown();
    }
  }
}

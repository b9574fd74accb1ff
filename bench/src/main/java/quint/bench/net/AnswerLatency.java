package quint.bench.net;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import quint.effects.Packs;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Match;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.net.internal.LocalSide;
import quint.net.internal.NetworkRound;
import quint.net.internal.NewGameOffer;
import quint.net.internal.Session;
import quint.net.internal.discovery.Address;
import quint.net.internal.discovery.Network;
import quint.net.internal.transport.Timing;
import quint.saves.SavedSeat;
import quint.saves.internal.Autosaves;

/**
 * Times each answer from the moment that it is given until the other side's match has reported its
 * events, over loopback TCP. That covers applying, autosaving and hashing on both sides, and the
 * receiver's check. A bare socket's round trip in the same run shows what the machine adds.
 */
public final class AnswerLatency {
  static final String HEADING = "milliseconds                  p50     p90     p99     max";

  private static final int WARM_UP = 5_000;
  private static final int MEASURED = 10_000;

  /** Long enough for every thread to fall asleep, as they do between a person's answers. */
  private static final long PAUSE_NANOS = 200_000;

  private final BlockingQueue<Asked> prompts = new LinkedBlockingQueue<>();
  private final BlockingQueue<Long> arrivals = new LinkedBlockingQueue<>();

  private record Asked(int answers, CompletableFuture<Integer> answer) {}

  private AnswerLatency() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Path home = Files.createTempDirectory("quint");
    try {
      long[] nanos = new AnswerLatency().play(home);
      System.out.println(HEADING);
      report("the first 1,000 answers", Arrays.copyOf(nanos, 1_000));
      report("10,000 answers, warm", Arrays.copyOfRange(nanos, WARM_UP, nanos.length));
      report("bare TCP round trip", bareRoundTrips());
    } finally {
      delete(home);
    }
  }

  static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }

  private long[] play(Path home) throws IOException, InterruptedException {
    Packs packs = new Packs();
    Side host = new Side();
    Side guest = new Side();
    InetSocketAddress bind = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    NewGameOffer hosting = NewGameOffer.open(packs.load(Packs.DEFAULT));
    long[] nanos = new long[WARM_UP + MEASURED];
    Dice dice = new Dice(1);
    try (Session hosted = Session.host(local(packs, home.resolve("host")), bind, hosting, host);
        Session joined =
            Session.join(
                local(packs, home.resolve("guest")),
                new Address("localhost", hosted.bound().orElseThrow().getPort()),
                "",
                guest)) {
      host.session.complete(hosted);
      guest.session.complete(joined);
      for (int count = 0; count < nanos.length; count++) {
        Asked asked = take(prompts);
        LockSupport.parkNanos(PAUSE_NANOS);
        long given = System.nanoTime();
        asked.answer().complete(dice.below(asked.answers()));
        nanos[count] = take(arrivals) - given;
      }
    }
    host.session.join().ended().join();
    guest.session.join().ended().join();
    return nanos;
  }

  private static LocalSide local(Packs packs, Path home) {
    return new LocalSide(
        SavedSeat.human("bench"),
        packs,
        Optional.of(new Autosaves(home)),
        Optional.empty(),
        Network.loopback(),
        Timing.PATIENT);
  }

  private static <T> T take(BlockingQueue<T> queue) throws InterruptedException {
    return Objects.requireNonNull(queue.poll(30, TimeUnit.SECONDS), "the game has stalled");
  }

  private static long[] bareRoundTrips() throws IOException {
    long[] nanos = new long[MEASURED / 2];
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        Socket near = new Socket(server.getInetAddress(), server.getLocalPort());
        Socket far = server.accept()) {
      near.setTcpNoDelay(true);
      far.setTcpNoDelay(true);
      new Thread(() -> echo(far)).start();
      byte[] bytes = new byte[400];
      for (int count = 0; count < nanos.length; count++) {
        LockSupport.parkNanos(PAUSE_NANOS);
        long sent = System.nanoTime();
        near.getOutputStream().write(bytes);
        new DataInputStream(near.getInputStream()).readFully(bytes);
        nanos[count] = System.nanoTime() - sent;
      }
    }
    return nanos;
  }

  private static void echo(Socket socket) {
    try {
      socket.getInputStream().transferTo(socket.getOutputStream());
    } catch (IOException closed) {
      // The measurement is over.
    }
  }

  static void report(String what, long[] nanos) {
    Arrays.sort(nanos);
    System.out.printf(Locale.ROOT, "%-25s", what);
    for (int percent : new int[] {50, 90, 99, 100}) {
      System.out.printf(Locale.ROOT, "%8.2f", nanos[(nanos.length - 1) * percent / 100] / 1e6);
    }
    System.out.println();
  }

  private final class Side implements Session.Listener {
    private final CompletableFuture<Session> session = new CompletableFuture<>();

    @Override
    public Match begin(NetworkRound round) {
      Match match =
          round.match(
              view -> {
                Asked asked = new Asked(view.answerCount(), new CompletableFuture<>());
                prompts.add(asked);
                return asked.answer();
              });
      match.listen(
          new Match.Listener() {
            @Override
            public void happened(Table before, List<Event> events) {
              if (events.get(0) instanceof Event.Choose choice
                  && choice.manner() == Event.Manner.ASKED
                  && choice.by() != round.local()) {
                arrivals.add(System.nanoTime());
              }
            }
          });
      return match;
    }

    @Override
    public void agreed(Transcript game) {
      session.join().rematch();
    }
  }
}

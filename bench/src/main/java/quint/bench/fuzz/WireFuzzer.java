package quint.bench.fuzz;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.engine.BrokenRules;
import quint.engine.Event;
import quint.engine.ImpossibleEvent;
import quint.engine.Match;
import quint.engine.Transcript;
import quint.net.internal.LocalSide;
import quint.net.internal.NetworkRound;
import quint.net.internal.NewGameOffer;
import quint.net.internal.Session;
import quint.net.internal.discovery.Address;
import quint.net.internal.discovery.Network;
import quint.net.internal.protocol.MessageJson;
import quint.net.internal.protocol.ProtocolViolation;
import quint.net.internal.protocol.SessionKeys;
import quint.net.internal.protocol.UnreadableMessage;
import quint.saves.SavedSeat;
import quint.saves.internal.BadJson;

/**
 * Sits between a real host and a real guest, and lets the input say what happens next: a move, a
 * cut, or harm to a message. Harm must be refused cleanly. Without harm, the game must not stop and
 * both sides must end with the same one.
 */
public final class WireFuzzer {
  private static final Packs PACKS = Fuzzing.PACKS;
  private static final List<Pack> GAMES = List.of(shortGame(), Fuzzing.compile(Fuzzing.DUEL));
  private static final InetSocketAddress PORT =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), Address.DEFAULT_PORT);
  private static final int MAX_STEPS = 60;

  private static long harmedInPlay;

  private final FuzzedDataProvider data;
  private final WireDamage damage;
  private final List<Throwable> failures = new ArrayList<>();
  private final WireCable cable = new WireCable(failures::add);
  private final Side host = new Side(cable.host, cable.guest);
  private final Side guest = new Side(cable.guest, cable.host);
  private final List<byte[]> sent = new ArrayList<>();
  private boolean harmed;

  private enum Step {
    RUN,
    PASS,
    ANSWER,
    EDIT,
    SPLICE,
    LOSE,
    REPEAT,
    CUT,
    WAIT,
    RESIGN,
    REMATCH,
    SAY,
    LEAVE
  }

  private WireFuzzer(FuzzedDataProvider data) {
    this.data = data;
    this.damage = new WireDamage(data);
  }

  /** Jazzer 0.30's own check of Unsafe throws on Netty's queues, so Netty goes without it here. */
  public static void fuzzerInitialize() {
    System.setProperty("io.netty.noUnsafe", "true");
  }

  public static void fuzzerTestOneInput(FuzzedDataProvider data) throws IOException {
    new WireFuzzer(data).play();
  }

  public static void fuzzerTearDown() {
    System.err.println(harmedInPlay + " messages were harmed in a running game");
  }

  /** Shorter inputs would end before a game begins. */
  static List<byte[]> seeds() {
    Random random = new Random(1);
    List<byte[]> seeds = IntStream.range(1, 20).mapToObj(tens -> new byte[10 * tens]).toList();
    seeds.forEach(random::nextBytes);
    return seeds;
  }

  private void play() throws IOException {
    Pack pack = data.pickValue(GAMES);
    Optional<Transcript> chosen =
        data.consumeBoolean()
            ? Optional.of(Transcript.newGame(pack.rules(), 1).answered(0))
            : Optional.empty();
    NewGameOffer offer = new NewGameOffer(pack, chosen, "", false);
    Address address = Address.of(PORT.getAddress(), PORT.getPort());
    host.session = Session.host(local(), PORT, offer, host, cable.host, new SessionKeys("host"));
    guest.session =
        Session.join(local(), address, "", guest, cable.guest, new SessionKeys("guest"));
    cable.settle();
    run(data.consumeInt(0, 15));
    for (int count = 0; count < MAX_STEPS && data.remainingBytes() > 0; count++) {
      take(data.pickValue(Step.values()), data.consumeBoolean() ? host : guest);
      cable.settle();
    }
    run(4);
    cable.cut();
    check();
  }

  private void take(Step step, Side side) throws IOException {
    switch (step) {
      case RUN -> run(data.consumeInt(1, 16));
      case PASS -> side.far.give(next(side));
      case ANSWER -> side.answer(data.consumeInt(0, 255));
      case EDIT, SPLICE, LOSE, REPEAT -> harm(step, side);
      case CUT -> cable.cut();
      case WAIT -> cable.pass(Duration.ofSeconds(data.consumeInt(0, 70)));
      case RESIGN -> side.session().resign();
      case REMATCH -> side.session().rematch();
      case SAY -> side.session().say(data.consumeString(8));
      case LEAVE -> side.session().close();
    }
  }

  /** Lets things go as they would: messages arrive, prompts are answered, a guest comes back. */
  private void run(int turns) {
    for (int turn = 0; turn < turns; turn++) {
      for (Side side : List.of(host, guest)) {
        byte[] frame = next(side);
        side.far.give(frame);
        if (frame.length == 0 && !side.near.isOpen()) {
          cable.cut();
          cable.pass(WireCable.TIMING.retry());
        } else if (frame.length == 0) {
          side.answer(turn);
        }
      }
    }
  }

  private byte[] next(Side side) {
    byte[] frame = side.near.take();
    if (frame.length > 0) {
      sent.add(frame);
    }
    return frame;
  }

  private void harm(Step step, Side side) throws IOException {
    side.answer(0);
    byte[] frame = next(side);
    if (frame.length == 0) {
      return;
    }
    harmed = true;
    harmedInPlay += side.question == null ? 0 : 1;
    byte[] other = data.pickValue(sent);
    byte[] given =
        switch (step) {
          case EDIT -> damage.edit(frame, other);
          case SPLICE -> damage.splice(frame);
          case REPEAT -> other;
          default -> new byte[0];
        };
    try {
      // A link would drop itself at any exception, and so hide one that the reader didn't mean.
      MessageJson.read(WireDamage.body(given));
    } catch (UnreadableMessage refusal) {
      Fuzzing.requireReason(refusal);
    }
    side.far.give(given);
    if (step == Step.REPEAT) {
      side.far.give(frame);
    }
  }

  private void check() {
    for (Throwable failure : failures) {
      boolean meant =
          failure instanceof ProtocolViolation
              || failure instanceof BadJson
              || failure instanceof ImpossibleEvent
              || failure instanceof BrokenRules;
      if (!meant || !harmed) {
        throw new IllegalStateException("a session failed", failure);
      }
    }
    int common = Math.min(host.agreed.size(), guest.agreed.size());
    if (!harmed && !host.agreed.subList(0, common).equals(guest.agreed.subList(0, common))) {
      throw new IllegalStateException("the two sides agreed on different games");
    }
  }

  /** The default game without its art, and over soon. */
  private static Pack shortGame() {
    String rules = PACKS.load(Packs.DEFAULT).files().own().files().get(PackFiles.MAIN);
    var base = new PackFiles.Layer("base", Map.of(PackFiles.MAIN, rules));
    var top =
        new PackFiles.Layer("short", Map.of(PackFiles.MAIN, "extends: base\nturn-limit: 10\n"));
    return PACKS.compile(new PackFiles(List.of(base, top)));
  }

  private static LocalSide local() {
    return new LocalSide(
        SavedSeat.human("Fuzz"),
        PACKS,
        Optional.empty(),
        Optional.empty(),
        Network.loopback(),
        WireCable.TIMING);
  }

  private final class Side implements Session.Listener {
    private final WireCable.End near;
    private final WireCable.End far;
    private final List<List<Event>> agreed = new ArrayList<>();
    private @Nullable Session session;
    private @Nullable CompletableFuture<Integer> question;
    private int answers;

    Side(WireCable.End near, WireCable.End far) {
      this.near = near;
      this.far = far;
    }

    Session session() {
      return Objects.requireNonNull(session);
    }

    void answer(int number) {
      if (question != null) {
        question.complete(number % answers);
        cable.settle();
      }
    }

    @Override
    public Match begin(NetworkRound round) {
      Match match =
          round.match(
              view -> {
                answers = view.answerCount();
                question = new CompletableFuture<>();
                return question;
              });
      match.listen(
          new Match.Listener() {
            @Override
            public void failed(Throwable failure) {
              failures.add(failure);
            }
          });
      return match;
    }

    @Override
    public void agreed(Transcript game) {
      agreed.add(game.events());
    }
  }
}

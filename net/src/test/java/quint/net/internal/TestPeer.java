package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.Answer;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Match;
import quint.engine.Transcript;
import quint.engine.View;
import quint.net.internal.discovery.Address;
import quint.net.internal.discovery.Network;
import quint.net.internal.protocol.SessionKeys;
import quint.net.internal.transport.CannotListen;
import quint.net.internal.transport.Timing;
import quint.saves.SavedSeat;
import quint.saves.internal.Autosaves;

/** One end of a test's session: it answers at random or when told, and records what it hears. */
final class TestPeer implements Session.Listener, AutoCloseable {
  static final Packs PACKS = new Packs();
  static final InetSocketAddress ANY_PORT =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

  /** Longer than any test, so that a busy machine sets off no time-out and no ping. */
  static final Duration NEVER = Duration.ofHours(1);

  final List<NetworkRound> rounds = new CopyOnWriteArrayList<>();
  final List<Transcript> agreed = new CopyOnWriteArrayList<>();
  final List<String> heard = new CopyOnWriteArrayList<>();
  final AtomicInteger asked = new AtomicInteger();
  private final String name;
  private Packs packs = PACKS;
  private Optional<Autosaves> autosaves = Optional.empty();
  private Optional<Path> saveAs = Optional.empty();
  private Network network = Network.loopback();
  private Timing timing = timing(NEVER, NEVER, NEVER);
  private Optional<SessionKeys> secrets = Optional.empty();
  private volatile Match match;
  private long seed;
  private int answersLeft = Integer.MAX_VALUE;
  private Runnable withheld;
  private View view;
  private CompletableFuture<Integer> question;
  volatile Session session;
  volatile Function<Pack, CompletableFuture<Deck>> picker = Session.Listener.super::pickDeck;

  TestPeer(String name) {
    this.name = name;
  }

  static Pack abbey() {
    return PACKS.load("abbey");
  }

  static NewGameOffer seeded(long seed) {
    Transcript game = Transcript.newGame(abbey().rules(), seed);
    return new NewGameOffer(abbey(), Optional.of(game), "", false);
  }

  static Timing timing(Duration handshake, Duration silence, Duration patience) {
    Duration linger = Duration.ofSeconds(30);
    return new Timing(
        NEVER, handshake, silence.dividedBy(4), silence, Duration.ofMillis(2), patience, linger);
  }

  static void until(Callable<Boolean> condition) {
    await()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(2))
        .atMost(Duration.ofSeconds(60))
        .until(condition);
  }

  TestPeer savingIn(Path home) {
    autosaves = Optional.of(new Autosaves(home));
    return this;
  }

  TestPeer savingAs(Path file) {
    saveAs = Optional.of(file);
    return this;
  }

  TestPeer with(Timing other) {
    timing = other;
    return this;
  }

  TestPeer with(Network other) {
    network = other;
    return this;
  }

  TestPeer with(Packs other) {
    packs = other;
    return this;
  }

  TestPeer with(SessionKeys known) {
    secrets = Optional.of(known);
    return this;
  }

  synchronized TestPeer answeringBy(long answerSeed) {
    seed = answerSeed;
    return this;
  }

  /** Gives this many more answers, and then leaves the prompt open. */
  synchronized TestPeer answering(int count) {
    answersLeft = count;
    Runnable open = withheld;
    if (open != null && count > 0) {
      withheld = null;
      answersLeft--;
      open.run();
    }
    return this;
  }

  /** Waits for a prompt, and gives this answer. */
  void answer(Answer answer) {
    until(this::isThinking);
    synchronized (this) {
      withheld = null;
      question.complete(view.prompt().answers().indexOf(answer));
    }
  }

  void playOn() {
    answering(Integer.MAX_VALUE);
  }

  synchronized boolean isThinking() {
    return withheld != null;
  }

  LocalSide local() {
    return new LocalSide(SavedSeat.human(name), packs, autosaves, saveAs, network, timing);
  }

  TestPeer host(Offer offer) throws CannotListen {
    return host(ANY_PORT, offer);
  }

  TestPeer host(InetSocketAddress bind, Offer offer) throws CannotListen {
    session =
        Session.host(
            local(), bind, offer, this, local().transport(), secrets.orElseGet(SessionKeys::new));
    return this;
  }

  TestPeer join(Address address) {
    return join(address, "");
  }

  TestPeer join(Address address, String password) {
    session =
        Session.join(
            local(),
            address,
            password,
            this,
            local().transport(),
            secrets.orElseGet(SessionKeys::new));
    return this;
  }

  Address address() {
    InetSocketAddress bound = session.bound().orElseThrow();
    return Address.of(bound.getAddress(), bound.getPort());
  }

  List<Event> events() {
    return match == null ? List.of() : match.transcript().events();
  }

  /** Waits until this many rounds have been agreed, and gives the last. */
  Transcript finished(int count) {
    until(() -> agreed.size() >= count || session.ended().isDone());
    assertThat(agreed)
        .as(() -> name + ": " + session.ended().getNow(null))
        .hasSizeGreaterThanOrEqualTo(count);
    return agreed.get(count - 1);
  }

  DisconnectReason disconnectReason() {
    return session.ended().orTimeout(60, TimeUnit.SECONDS).join();
  }

  void die() {
    session.kill();
    disconnectReason();
  }

  @Override
  public void close() {
    if (session != null) {
      die();
    }
  }

  private synchronized CompletableFuture<Integer> ask(View view) {
    asked.incrementAndGet();
    long key = Dice.key(Dice.key(seed, view.table().turn()), view.decision());
    int index = Dice.below(key, view.answerCount());
    if (answersLeft > 0) {
      answersLeft--;
      return CompletableFuture.completedFuture(index);
    }
    CompletableFuture<Integer> answer = new CompletableFuture<>();
    this.view = view;
    question = answer;
    withheld = () -> answer.complete(index);
    return answer;
  }

  @Override
  public Match begin(NetworkRound round) {
    match = round.match(this::ask);
    rounds.add(round);
    return match;
  }

  @Override
  public void agreed(Transcript game) {
    agreed.add(game);
  }

  @Override
  public void connection(boolean up) {
    heard.add(up ? "back" : "lost");
  }

  @Override
  public void said(String who, String text) {
    heard.add(who + ": " + text);
  }

  @Override
  public CompletableFuture<Deck> pickDeck(Pack pack) {
    return picker.apply(pack);
  }

  @Override
  public void rematchOffered() {
    heard.add("rematch?");
  }

  @Override
  public void notice(String sentence) {
    heard.add(sentence);
  }
}

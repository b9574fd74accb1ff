package quint.client.internal.journey;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import quint.client.internal.app.App;
import quint.client.internal.app.SettingKey;
import quint.client.internal.game.GameScreen;
import quint.client.internal.game.GameSlot;
import quint.client.internal.sound.Sfx;
import quint.client.internal.ui.Clipboard;
import quint.client.internal.ui.Dialog;
import quint.effects.BadInput;
import quint.effects.Packs;
import quint.effects.internal.files.BundledPacks;
import quint.engine.CardKind;
import quint.journey.internal.Journey;
import quint.journey.internal.Reward;
import quint.journey.internal.Rival;
import quint.journey.internal.Run;
import quint.journey.internal.RunCode;
import quint.presenter.internal.JourneySession;

/** Leads from each screen of a journey to the next. Each opens directly over the title. */
public final class JourneyFlow {
  final App app;
  final JourneySession session;
  final JourneyArt art;
  private final String source;

  /** What has been unlocked. It waits for the map, so as not to interrupt a rival. */
  private final List<String> news = new ArrayList<>();

  /** Reads what is saved, so it is not for Swing's thread. */
  private JourneyFlow(App app, String source, Journey journey) {
    this.app = app;
    this.source = source;
    art = new JourneyArt(journey.pack());
    GameSlot games = new GameSlot(app, app::push).onOpen(this::seatRival);
    session = new JourneySession(games, app.packs(), journey, app.userFolder(), this::afterGame);
  }

  /** Opens the journey of the pack that was last played, or else the usual one. */
  public static void open(App app) {
    String last = app.settings().get(SettingKey.JOURNEY);
    app.prepare(
        () -> read(app, hasJourney(app, last) ? last : Packs.DEFAULT), JourneyFlow::showStart);
  }

  /** Opens the journey of the pack with this name or path, and begins a run if one is given. */
  public static void open(App app, String source, @Nullable RunCode code) {
    app.prepare(
        () -> read(app, source),
        flow -> {
          app.settings()
              .set(
                  SettingKey.JOURNEY,
                  BundledPacks.find(source).isPresent()
                      ? source
                      : Path.of(source).toAbsolutePath().toString());
          flow.showStart();
          Optional.ofNullable(code).ifPresent(flow::begin);
        });
  }

  private static boolean hasJourney(App app, String source) {
    try {
      return Journey.isIn(app.packs().load(source));
    } catch (BadInput gone) {
      return false;
    }
  }

  /** The run is read on the disk's thread, after whatever is still to be written of it. */
  private static JourneyFlow read(App app, String source) {
    Journey journey = Journey.read(app.packs(), app.packs().load(source));
    return CompletableFuture.supplyAsync(() -> new JourneyFlow(app, source, journey), app::onDisk)
        .join();
  }

  /** The name or the path of its pack. */
  String source() {
    return source;
  }

  Journey journey() {
    return session.journey();
  }

  Run run() {
    return session.run().orElseThrow();
  }

  Optional<Run> unfinished() {
    return session.run().filter(run -> !run.isOver());
  }

  void showStart() {
    app.switchTo(new StartScreen(this));
  }

  /** Begins a run, after asking if that would end another. */
  void begin(RunCode code) {
    Runnable begin =
        () -> {
          session.begin(code);
          tell("opening", journey().story().title(), journey().story().intro(), "Set out");
        };
    if (unfinished().isPresent()) {
      app.push(
          new Dialog(
                  "Begin again?",
                  "The run that you are on will be lost. What you have unlocked is kept.")
              .button("Keep it", () -> {})
              .button("Begin again", begin));
    } else {
      begin.run();
    }
  }

  /** Shows whatever the run is waiting for. */
  void showRun() {
    Run run = run();
    app.switchTo(
        switch (run.step()) {
          case GAME -> MeetingScreen.before(this, Objects.requireNonNull(run.rival()));
          case REWARD -> new RewardScreen(this);
          case MAP, WON, LOST -> new MapScreen(this);
        });
    if (run.step() != Run.Step.GAME && run.step() != Run.Step.REWARD && !news.isEmpty()) {
      app.play(Sfx.RELIC);
      app.push(
          new Dialog("Something new", String.join("\n", news))
              .button("OK", () -> {})
              .button("Cards to win", () -> app.push(CardsScreen.prizes(this))));
      news.clear();
    }
  }

  /** Begins a game against a rival, or goes on with the one that has begun. */
  void play(Rival rival) {
    if (run().step() == Run.Step.GAME) {
      session.resume();
    } else {
      session.meet(rival);
    }
  }

  void take(Reward reward) {
    session.take(reward);
    app.play(
        reward instanceof Reward.Keep
            ? Sfx.RELIC
            : reward instanceof Reward.Take ? Sfx.CREATE : Sfx.DISCARD);
    showRun();
  }

  void showEnding() {
    if (run().step() == Run.Step.WON) {
      tell("victory", "Journey's end", journey().story().victory(), "Look back");
      app.play(Sfx.WIN);
    } else {
      tell("defeat", "The journey ends here", journey().story().defeat(), "Look back");
    }
  }

  void copySeed() {
    String code = run().code().toString();
    app.notice(
        "This run's seed is "
            + code
            + "."
            + (Clipboard.copy(code) ? " It is on the clipboard." : ""));
  }

  private void tell(String part, String title, List<String> paragraphs, String onward) {
    if (paragraphs.isEmpty()) {
      showRun();
    } else {
      app.switchTo(new StoryScreen(art.story(part), title, paragraphs, onward, this::showRun));
    }
  }

  private void seatRival(GameScreen game) {
    Rival rival = Objects.requireNonNull(run().rival());
    CardKind twist = rival.twist();
    game.showOpponent(art.portrait(rival), twist == null ? "" : twist.name() + ": " + twist.text());
  }

  private void afterGame() {
    app.switchTo(
        run().step() == Run.Step.REWARD ? new RewardScreen(this) : MeetingScreen.after(this));
    news.addAll(session.news());
  }
}

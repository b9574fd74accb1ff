package quint.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.ai.Agent;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.ai.Series;
import quint.bots.internal.CommandWords;
import quint.bots.internal.Seats;
import quint.effects.Packs;
import quint.engine.Bot;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Rules;
import quint.engine.Strategy;
import quint.engine.View;
import quint.saves.SavedSeat;

class RosterTest {
  private static final Rules ABBEY = new Packs().load("abbey").rules();

  private Roster roster = new Roster();

  private record Own(String id, Strategy strategy) implements Agent {
    @Override
    public Strategy strategy(long seed, double effort) {
      return strategy;
    }
  }

  @Test
  void anEffortOfItsOwnWins() {
    assertThat(roster.entrant(" Expert ", 3)).isEqualTo(new Entrant("expert", Level.EXPERT, 3));
    assertThat(roster.entrant("hard:0.5", 3)).isEqualTo(new Entrant("hard:0.5", Level.HARD, 0.5));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
      wizard; "wizard" can't sit here. Use one of: random, easy, classic, hard, expert
      expert:; is not a number from 0.01 to 1000
      expert:1001; is not a number from 0.01 to 1000
      expert:1,000; is not a number from 0.01 to 1000
      bot:; must be followed by a command
      bot:python3 "mine.py; the quote " is not closed
      """)
  void refusesWhatIsNoSeat(String typed, String reason) {
    assertThatThrownBy(() -> roster.entrant(typed))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
      python3  bots/greedy.py --fast; python3|bots/greedy.py|--fast; greedy
      "C:\\My Bots\\Deep One.exe" ''; C:\\My Bots\\Deep One.exe|; deep-one
      node my\\ bot.js 'it'"'"'s' $HOME>x; node|my bot.js|it's|$HOME>x; my-bot
      ./mine weights.bin; ./mine|weights.bin; mine
      """)
  void splitsACommandWithNoShell(String command, String words, String name) {
    assertThat(String.join("|", CommandWords.split(command))).isEqualTo(words);
    assertThat(CommandWords.nameOf(CommandWords.split(command))).isEqualTo(name);
  }

  @Test
  void aCommaInQuotesIsPartOfACommand() {
    assertThat(CommandWords.splitAtCommas("easy,bot:mine '1,2',hard:2"))
        .containsExactly("easy", "bot:mine '1,2'", "hard:2");
  }

  @Test
  void aFileCanNameOnlyAProgramThatTheUserHasGiven() {
    String seat = Python.seat("mine.py");
    SavedSeat saved = Seats.saved(new Roster().entrant(seat), 1);

    assertThat(saved).isEqualTo(SavedSeat.computer("bot-mine", 1, 1));
    assertThatThrownBy(() -> roster.find(seat, 1))
        .hasMessageContaining("a file can't start a program");
    assertThatThrownBy(() -> Seats.entrantIn(saved, roster))
        .hasMessageContaining("a save never starts one");
    assertThatThrownBy(() -> Seats.entrantIn(SavedSeat.computer(seat, 1, 1), roster))
        .isInstanceOf(Refusal.class);
    Agent given = roster.entrant(seat).agent();
    assertThat(Seats.entrantIn(saved, roster).agent()).isSameAs(given);
  }

  @Test
  void anAgentNeedsANameOfItsOwn() {
    for (String id : List.of("classic", "Human", "a:2", "")) {
      assertThatThrownBy(() -> roster.add(new Own(id, view -> 0))).isInstanceOf(Refusal.class);
    }
  }

  @Test
  void anAgentThatThrowsHangsOrAnswersNonsenseIsNamed() {
    roster.add(new Own("thrower", view -> List.<Integer>of().get(0)));
    roster.add(new Own("wild", view -> -1));

    assertThatThrownBy(() -> playAs("thrower"))
        .hasMessageContainingAll("thrower threw java.lang.", "whose seed is", "RosterTest.java");
    assertThatThrownBy(() -> playAs("wild"))
        .hasMessageContaining("wild chose -1, but the indexes go from 0 to 2");

    roster = new Roster(Duration.ofSeconds(1), line -> {});
    roster.add(
        new Own(
            "sleeper",
            view -> {
              while (!Thread.interrupted()) {
                LockSupport.park();
              }
              return 0;
            }));
    assertThatThrownBy(() -> playAs("sleeper"))
        .hasMessageContainingAll("sleeper gave no answer within 1 s", "RosterTest.java");
  }

  @Test
  void aBotInASeriesIsNotToldWhenAnotherHadNoChoice() {
    List<Event> heard = new ArrayList<>();
    Bot listener =
        new Bot() {
          @Override
          public int choose(View view) {
            return 0;
          }

          @Override
          public void happened(List<Event> events) {
            heard.addAll(events);
          }
        };
    Series series =
        Series.of(
            ABBEY, List.of(Entrant.of(new Own("own", listener)), Entrant.of(Level.CLASSIC)), 2);
    Predicate<Event> forced =
        event ->
            event instanceof Event.Choose choice
                && choice.by() == PlayerId.PLAYER2
                && choice.manner() == Event.Manner.FORCED;

    assertThat(series.play(0, 1).games()).isOne();

    List<Event> told = List.copyOf(heard);
    assertThat(series.pairing(0).play(ABBEY).events()).anyMatch(forced).hasSameSizeAs(told);
    assertThat(told).noneMatch(forced);
  }

  private void playAs(String name) {
    Series.of(ABBEY, List.of(roster.entrant(name), roster.entrant("random")), 1).play(0, 1);
  }

  @Test
  void aScriptWithoutItsCommandIsShownTheWay() {
    assertThatThrownBy(() -> roster.entrant("mine.py"))
        .hasMessageEndingWith("in quotes, as in \"bot:python3 mine.py\"");
  }

  @ParameterizedTest
  @EnabledOnOs({OS.LINUX, OS.MAC})
  @ValueSource(strings = {"games/é-1.jsonl", "Application Support/a", "Ann's $HOME", "a\\\"b", "*"})
  void aPathInASuggestedCommandReachesItWhole(String path) throws IOException {
    String quoted = CommandWords.quoted(path);
    Process shell = new ProcessBuilder("sh").start();
    try (var in = shell.outputWriter(StandardCharsets.UTF_8)) {
      in.write("printf '<%s>' " + quoted);
    }

    assertThat(shell.getInputStream()).asString(StandardCharsets.UTF_8).isEqualTo("<" + path + ">");
    assertThat(quoted.equals(path)).isEqualTo(path.startsWith("games"));
  }
}

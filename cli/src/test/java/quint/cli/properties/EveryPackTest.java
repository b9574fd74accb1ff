package quint.cli.properties;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import quint.engine.Card;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.View;
import quint.engine.text.Narrator;
import quint.engine.text.Sentence;
import quint.saves.Positions;
import quint.saves.internal.EventJson;

/** What must hold at every step of any game, whatever its pack. */
class EveryPackTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest(name = "{0}")
  @MethodSource("quint.cli.properties.SampleGame#quick")
  @interface InEveryGame {}

  @InEveryGame
  void noCardAppearsOrVanishesWithoutAnEvent(SampleGame sample) {
    List<String> expected = ids(sample.transcript().start());
    Game game =
        sample.start(
            event -> {
              if (event instanceof Event.MoveCard move && move.from() == null) {
                expected.add(move.card());
              } else if (event instanceof Event.MoveCard move && move.to() == null) {
                assertThat(expected.remove(move.card())).isTrue();
              }
            });
    for (Transcript.Decision decision : sample.decisions()) {
      game.answer(decision.answer());
      Collections.sort(expected);
      assertThat(ids(game.table())).isEqualTo(expected);
    }
  }

  @InEveryGame
  void foldingTheLogGivesTheTable(SampleGame sample) {
    List<Event> fresh = new ArrayList<>();
    Game game = sample.start(fresh::add);
    Game unrecorded = Game.deal(sample.pack().rules(), sample.seed());
    Table folded = sample.transcript().start();
    for (Transcript.Decision decision : sample.decisions()) {
      game.answer(decision.answer());
      unrecorded.answer(decision.answer());
      folded = folded.after(fresh);
      fresh.clear();
      assertThat(folded).isEqualTo(game.table()).isEqualTo(unrecorded.table());
    }
    assertThat(folded).isEqualTo(sample.transcript().table());
  }

  @InEveryGame
  void aCopyAndItsOriginalAreIndependentAndContinueAlike(SampleGame sample) {
    List<Event> log = new ArrayList<>();
    Game original = sample.start(log::add);
    Game heir = original.copy();
    Game reused = original.copy();
    for (Transcript.Decision decision : sample.decisions()) {
      Table before = original.table();
      Game stray = original.copy();
      stray.answer((decision.answer() + 1) % stray.answerCount());
      assertThat(original.table()).isEqualTo(before);

      Table strayed = stray.table();
      reused.restore(original);
      heir = heir.copy();
      List<Event> heirLog = new ArrayList<>();
      heir.recordTo(heirLog::add);
      assertThat(heir.prompt()).isEqualTo(original.prompt());
      log.clear();
      Stream.of(original, heir, reused).forEach(game -> game.answer(decision.answer()));
      assertThat(heirLog).isEqualTo(log);
      assertThat(reused.table()).isEqualTo(original.table());
      assertThat(stray.table()).isEqualTo(strayed);
    }
    assertThat(heir.table()).isEqualTo(sample.transcript().table());
  }

  @InEveryGame
  void everyEventSurvivesJson(SampleGame sample) throws IOException {
    for (Event event : sample.transcript().events()) {
      assertThat(EventJson.read(JSON.readTree(EventJson.write(event).toString()))).isEqualTo(event);
    }
  }

  @InEveryGame
  void aWrongAnswerIsRefusedAndChangesNothing(SampleGame sample) {
    Game game = sample.start(null);
    for (Transcript.Decision decision : sample.decisions()) {
      assertThatThrownBy(() -> game.answer(game.answerCount())).isInstanceOf(Refusal.class);
      game.answer(decision.answer());
    }
    assertThat(game.table()).isEqualTo(sample.transcript().table());
  }

  @InEveryGame
  void aWrittenPositionLoadsBackToTheSameGame(SampleGame sample) {
    List<Transcript.Decision> decisions = sample.decisions();
    for (int at = (int) (sample.seed() % 7);
        at < decisions.size();
        at += 1 + decisions.size() / 12) {
      Transcript written = sample.transcript().upTo(decisions.get(at).at());
      String text = Positions.write(sample.pack(), written);
      Game loaded =
          new Positions(SampleGame.PACKS).parse("text", text, Path.of("")).transcript().game();
      assertThat(loaded.table()).as(text).isEqualTo(written.table());
      decisions.subList(at, decisions.size()).forEach(decision -> loaded.answer(decision.answer()));
      assertThat(loaded.table()).as(text).isEqualTo(sample.transcript().table());
    }
  }

  @InEveryGame
  void whatASeatCannotSeeChangesNeitherItsViewNorItsAnswers(SampleGame sample) {
    Table table = sample.transcript().start();
    // An odd step doesn't fall in with a game's rounds, some of which may begin with a draw for
    // all.
    int every = sample.pack().format() == 1 ? 3 : (1 + sample.transcript().table().turn() / 6) | 1;
    int turns = 0;
    int compared = 0;
    for (Event event : sample.transcript().events()) {
      table = table.after(event);
      if (event instanceof Event.EndTurn && table.turn() % every == sample.seed() % every) {
        turns++;
        for (PlayerId seat : table.components().players()) {
          compared +=
              new HiddenCardTwins(sample.pack().rules(), table, seat, turns)
                  .playWhileTheyLookAlike();
        }
      }
    }
    assertThat(compared)
        .as("steps at which the twins of %s could be compared", sample)
        .isGreaterThanOrEqualTo(sample.pack().format() == 1 ? turns : 1);
  }

  @InEveryGame
  void everyHiddenCardCanBeImaginedWhereItIs(SampleGame sample) {
    Game game = sample.start(null);
    List<Transcript.Decision> decisions = sample.decisions();
    for (int at = 0; at < decisions.size(); at++) {
      if (at % (1 + decisions.size() / 10) == 0) {
        assertTheTruthIsImagined(game);
      }
      game.answer(decisions.get(at).answer());
    }
  }

  @InEveryGame
  void noImaginedDealContradictsWhatTheSeatHasSeen(SampleGame sample) {
    List<PlayerId> seats = sample.pack().rules().components().players();
    PlayerId seat = seats.get((int) (sample.seed() % seats.size()));
    CardCounter counter = new CardCounter(sample.transcript().start(), seat);
    Game game = sample.start(counter);
    List<Transcript.Decision> decisions = sample.decisions();
    for (int at = 0; at < decisions.size(); at++) {
      if (game.askedPlayer() == seat) {
        counter.assertPossible(game.view(seat).deal(at).table());
      }
      game.answer(decisions.get(at).answer());
    }
  }

  private static void assertTheTruthIsImagined(Game game) {
    View view = game.view(game.askedPlayer());
    Table truth = game.table();
    List<Place> missing = new ArrayList<>(HiddenCardTwins.hiddenPlaces(view.table()));
    for (int seed = 0; seed < 20_000 && (seed == 0 || !missing.isEmpty()); seed++) {
      Game imagined = view.deal(seed);
      Table dealt = imagined.table();
      missing.removeIf(place -> dealt.card(place).id().equals(truth.card(place).id()));
      if (seed == 0) {
        assertThat(ids(dealt)).isEqualTo(ids(truth));
        assertThat(imagined.prompt()).isEqualTo(game.prompt());
      }
    }
    assertThat(missing).as("places never given their true card in %s", truth).isEmpty();
  }

  @InEveryGame
  void theNarratorTellsEveryEventOnceAndLabelsEveryAnswer(SampleGame sample) {
    Transcript transcript = sample.transcript();
    int told = 0;
    for (Sentence sentence : new Narrator().tell(transcript.start(), transcript.events())) {
      assertThat(sentence.from()).isEqualTo(told).isLessThan(sentence.to());
      assertThat(sentence.text()).doesNotContain("  ", "null", "hidden card");
      told = sentence.to();
    }
    if (transcript.table().result() != null) {
      assertThat(told).isEqualTo(transcript.events().size());
    }
    Game game = sample.start(null);
    for (Transcript.Decision decision : sample.decisions()) {
      assertThat(new Narrator().labels(game.table(), game.prompt(), game.rules()))
          .isEqualTo(
              new Narrator()
                  .labels(game.view(game.askedPlayer()).table(), game.prompt(), game.rules()))
          .hasSize(game.answerCount());
      game.answer(decision.answer());
    }
  }

  @Tag("slow")
  @ParameterizedTest(name = "{0}")
  @MethodSource("many")
  void allOfThisHoldsInManyMoreGames(SampleGame sample) throws IOException {
    noCardAppearsOrVanishesWithoutAnEvent(sample);
    foldingTheLogGivesTheTable(sample);
    aCopyAndItsOriginalAreIndependentAndContinueAlike(sample);
    everyEventSurvivesJson(sample);
    aWrongAnswerIsRefusedAndChangesNothing(sample);
    aWrittenPositionLoadsBackToTheSameGame(sample);
    whatASeatCannotSeeChangesNeitherItsViewNorItsAnswers(sample);
    everyHiddenCardCanBeImaginedWhereItIs(sample);
    noImaginedDealContradictsWhatTheSeatHasSeen(sample);
    theNarratorTellsEveryEventOnceAndLabelsEveryAnswer(sample);
  }

  static Stream<SampleGame> many() {
    return SampleGame.of(2, 33);
  }

  private static List<String> ids(Table table) {
    return table.components().piles().stream()
        .flatMap(pile -> table.cards(pile).stream())
        .map(Card::id)
        .sorted()
        .collect(Collectors.toCollection(ArrayList::new));
  }
}

package quint.client.internal.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.client.internal.recording.RecordedGames;
import quint.effects.PackFiles;

class SuggestionsTest {
  private static final Suggestions SKIRMISH =
      new Suggestions(Optional.of(RecordedGames.pack("skirmish")));
  private final Suggestions hearts = new Suggestions(Optional.of(RecordedGames.pack("hearts")));

  /** A slash stands for a line break. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          'title: Mine/'                                        | phases       | like
          'piles:/  trick: {'                                   | shared       | phases
          'piles:/  trick: {shared: yes, like: '                | board        | shared
          'counters:/  points:/    '                            | in-log       | like
          'phases:/  play:/    '                                | until        | deal
          'phases:/  play:/    until: not exists('              | my.taken     | until
          'phases:/  play:/    turn:/      - '                  | together     | until
          'phases:/  play:/    end: [deal, '                    | end-game     | until
          'turn:/  - choose-card:/      '                       | prefer       | deal
          'turn:/- choose-card: {from: my.hand, where: suit == '| spades       | prefer
          'turn:/  - if: broken/    '                           | else         | deal
          'turn:/  - if: broken/    then:/      - '             | say          | else
          'sequences:/  lead:/    - next-player: '              | player-of    | say
          'turn:/  - '                                          | follow       | haul
          'turn:/  - if: '                                      | haul         | follow
          'definitions:/  led: '                                | target       | say
          """)
  void whatIsOfferedFitsThePlace(String before, String offered, String notOffered) {
    assertThat(words(hearts, before.replace('/', '\n')))
        .contains(offered)
        .doesNotContain(notOffered);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      'cards:/  imp:/    '                                   | to-play       | always
      'cards:/  imp:/    keywords: [sentry, '                | winged        | wounds
      'cards:/  imp:/    starts-with: {'                     | grit          | winged
      'cards:/  imp:/    response: {before: '                | attack        | draw
      'cards:/  imp:/    triggers: [{when: value-changes, of: ' | poison     | draw
      'cards:/  imp:/    abilities:/      - {'               | once-a-turn   | draw
      'cards:/  imp:/    abilities:/      - {cost: ['        | exhaust       | name
      'cards:/  imp:/    play: [change: {'                   | it.wounds     | draw
      'cards:/  imp:/    play: [pay: {'                      | my.pearls     | draw
      'cards:/  imp:/    play: [damage: {'                   | amount        | draw
      'cards:/  imp:/    play: [damage: {target: '           | opponent      | draw
      'cards:/  imp:/    play: [choose-card: {where: '       | sentry        | draw
      'cards:/  imp:/    bonus: {to: '                       | attack        | draw
      'keywords:/  sly:/    '                                | triggers      | copies
      'rules:/  - '                                          | always        | copies
      'turn:/  - take-actions: ['                            | use-an-ability | sentry
      """)
  void aDuelsOwnWordsAreOffered(String before, String offered, String notOffered) {
    assertThat(words(SKIRMISH, before.replace('/', '\n')))
        .contains(offered)
        .doesNotContain(notOffered);
  }

  @Test
  void aPackOfTheFirstFormatIsOfferedOnlyItsOwnLanguage() {
    Suggestions abbey = new Suggestions(Optional.of(RecordedGames.pack("abbey")));
    assertThat(words(abbey, "")).contains("cards").doesNotContain("piles");
    assertThat(words(abbey, "turn:\n  - ")).contains("draw").doesNotContain("together");
  }

  @Test
  void anyPlaceInARealFileCanBeAskedAbout() {
    String text = RecordedGames.pack("hearts").text(PackFiles.MAIN).orElseThrow() + "}], {[";
    assertThat(
            IntStream.rangeClosed(0, text.length())
                .filter(at -> at % 11 == 0 && !hearts.after(text.substring(0, at)).isEmpty())
                .count())
        .isGreaterThan(80);
  }

  private static List<String> words(Suggestions suggestions, String before) {
    return suggestions.after(before).stream().map(Suggestions.Suggestion::word).toList();
  }
}

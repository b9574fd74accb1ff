package quint.studio.internal.balance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.engine.Refusal;

class PackNumbersTest {
  private static final Packs PACKS = new Packs();
  private static final Pack POND =
      pack(
"""
format: 2
options:
  target: {default: 20, values: [1, 99]}
  weather: {default: sun, choices: [sun, rain, snow]}
attributes:
  size: [1, 2, 3]
  colour: [red, green]
counters:
  flies: {value: 4}
  mud: {on: card}
keywords:
  shell: {text: It is hard.}
  quick: {text: It is quick.}
sets:
  newts: {each: [colour], constants: {cost: 7, reach: 8}}
turn: [draw]
cards:
  big-frog:
    name: Old Croaker
    value: 3
    size: 2
    colour: green
    copies: 2
    constants: {cost: 4, reach: 1}
    keywords: [shell 2, quick]
    starts-with: {mud: 1}
    play: [change: {my.flies: 5}, draw: 2, draw: 3]
  snail: {supply: 6}
""");

  private static Pack pack(String yaml) {
    return PACKS.compile(new PackFiles.Layer("pond", Map.of(PackFiles.MAIN, yaml)));
  }

  private static Pack at(Pack pack, String name, String setting) {
    return new Sweep(PACKS, pack, new PackNumbers(pack).find(name), List.of(setting), true)
        .toLearn()
        .get(0);
  }

  /** Every number of the pack's cards, as it is now. */
  private static Map<String, String> all(Pack pack) {
    PackNumbers numbers = new PackNumbers(pack);
    Map<String, String> all = new HashMap<>();
    numbers.options().forEach(option -> all.put(option.name(), option.now()));
    numbers
        .owners()
        .forEach(card -> numbers.of(card).forEach(number -> all.put(number.name(), number.now())));
    return all;
  }

  @ParameterizedTest
  @CsvSource({
    "big-frog.value, 3, 9",
    "big-frog.size, 2, 3",
    "big-frog.copies, 2, 0",
    "big-frog.cost, 4, 0",
    "big-frog.shell, 2, 5",
    "big-frog.quick, 1, 0",
    "big-frog.mud, 1, 3",
    "big-frog.flies, 5, -1",
    "big-frog.draw-2, 3, 2",
    "snail.supply, 6, 1",
    "snail.shell, 0, 1",
    "snail.quick, 0, 1",
    "snail.cost, 0, 2",
    "red.cost, 7, 1",
    "flies.value, 4, 9",
    "target, 20, 30",
    "weather, sun, snow"
  })
  void aSettingChangesItsNumberAndNoOther(String name, String now, String setting) {
    Map<String, String> expected = all(POND);
    assertThat(expected.put(name, setting)).isEqualTo(now);
    assertThat(all(at(POND, name, setting))).isEqualTo(expected);
  }

  @Test
  void aPackOfFormat1StaysInIt() {
    Pack changed =
        at(
            pack(
                "turn: [draw]\ngoal: {when: count(my.hand) > 3, distance: 0}\ncards: {frog: {value: 2, constants: {cost: 1, reach: 5}}}"),
            "frog.cost",
            "3");
    assertThat(changed.format()).isEqualTo(1);
    assertThat(changed.rules().components().kind("frog").orElseThrow().constants())
        .isEqualTo(Map.of("cost", 3, "reach", 5));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Old Croaker.Cost | 1..3 | 1 2 3",
        "BIG_FROG . cost | 1 ... 3 | 1 2 3",
        "target | 1-3 | 1 2 3",
        "target | 1\u20133 | 1 2 3",
        "target | 1\u20263 | 1 2 3",
        "target | -2..-1 | -2 -1",
        "target | 10 TO 35 by 10 | 10 20 30",
        "target | 10..30:20 | 10 30",
        "target | 8, 1..2, 02, | 1 2 8",
        "weather | '' | sun rain snow",
        "weather | sun..snow | sun rain snow",
        "weather | Snow, sun | sun snow"
      })
  void readsWhatPeopleType(String name, String typed, String settings) {
    assertThat(new PackNumbers(POND).find(name).settings(typed))
        .containsExactly(settings.split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "big-frg.cost | 1..2 | Did you mean \"big-frog\"?",
        "snail.suply | 1..2 | Did you mean \"supply\"?",
        "big-frog.colour | 1..2 | Old Croaker has no number",
        "snail | 1..2 | as in snail.supply",
        "targte | 1..2 | Did you mean \"target\"?",
        "target | 5..1 | runs backwards. Write 1..5.",
        "target | 1..26 | has 26 settings",
        "target | -999999999..999999999 | has 1,999,999,999 settings",
        "target | 1..20,21..30 | at most 25 settings, not 30",
        "target | 1..5:0 | must be at least 1",
        "target | 1.5..3 | not a range of whole numbers",
        "target | 3 | at least two settings, such as target=12..28:4",
        "weather | sun,rian | Did you mean \"rain\"?",
        "target | 0..2 | target=0 breaks the pack: for the option target, 0 is out of range",
        "big-frog.size | 3..4 | big-frog.size=4 breaks the pack: unknown size",
        "big-frog.value | 99..100 | big-frog.value=100 breaks the pack: 100 is out of range"
      })
  void saysWhatIsWrong(String name, String typed, String message) {
    assertThatThrownBy(
            () -> {
              PackNumber number = new PackNumbers(POND).find(name);
              new Sweep(PACKS, POND, number, number.settings(typed), false);
            })
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(message);
  }

  @Test
  void theMostSettingsAreAllowed() {
    assertThat(new PackNumbers(POND).find("target").settings("1..25"))
        .hasSize(PackNumber.MOST_SETTINGS);
  }
}

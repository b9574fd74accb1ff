package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.effects.internal.CardLayout;

/** The symbols that say on a card's face what it does. */
class CardSymbolTest {
  private static final Packs PACKS = new Packs();
  private static final Map<String, Pack> BUNDLED = new HashMap<>();
  private static final String OWN =
      """
      format: 2
      turn: [choose-card: my.hand, play-card]
      cards:
        scout: {play: [draw: 2]}
        spy: {play: [draw]}
        bolt: {play: [zap: {target: their.board, amount: 3}]}
        veto: {response: {before: card-played}, play: [cancel, draw]}
        wasp: {play: [change: {their.board.poison: 1}]}
      counters: {poison: {on: card}}
      sequences:
        zap: {takes: [target, amount], text: "Zap {target} by {amount}", do: [discard: target]}
      layout: {symbols: {%s}}
      """;

  @ParameterizedTest
  @CsvSource({
    "abbey, novice, play",
    "abbey, gardener, change",
    "abbey, bellringer, swap",
    "abbey, cellarer, take",
    "abbey, pilgrim, ''",
    "abbey, almoner, opponent discard",
    "abbey, scribe, change neighbours",
    "abbey, prior, discard",
    "abbey, abbot, trade",
    "feast, goose, give",
    "feast, dough, repeat raise",
    "feast, watchman, clock cancel",
    "feast, cutpurse, trade",
    "broadside, gunner, repeat hull-2",
    "broadside, salvo, hull-X",
    "broadside, rum, draw3"
  })
  void theyFollowFromTheSteps(String pack, String card, String symbols) {
    assertThat(words(BUNDLED.computeIfAbsent(pack, PACKS::load), card)).isEqualTo(symbols);
  }

  @Test
  void aVerbAndACounterHaveTheirOwnAndAResponseDoesNotRepeat() {
    Pack pack = own("zap: bolt");
    assertThat(List.of("bolt", "wasp", "veto"))
        .map(card -> words(pack, card))
        .containsExactly("zap3", "poison+1", "cancel draw");
  }

  @Test
  void aPackCanChooseOneOrNone() {
    Pack pack = own("scout: eye, spy: none");
    assertThat(words(pack, "scout")).isEqualTo("eye");
    assertThat(words(pack, "spy")).isEmpty();
    assertThatThrownBy(() -> own("scuot: eye"))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("Did you mean \"scout\"");
  }

  private static Pack own(String symbols) {
    return PACKS.compile(
        new PackFiles(
            List.of(new PackFiles.Layer("own", Map.of(PackFiles.MAIN, OWN.formatted(symbols))))));
  }

  private static String words(Pack pack, String card) {
    return CardLayout.of(pack).abilities().getOrDefault(card, List.of()).stream()
        .map(part -> part.symbol() + part.subject() + part.amount())
        .collect(Collectors.joining(" "));
  }
}

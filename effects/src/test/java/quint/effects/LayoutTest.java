package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import quint.effects.internal.CardLayout;

class LayoutTest {
  @Test
  void aDuelShowsItsConstantsUnlessItSaysWhich() {
    assertThat(Duel.PACK.presentation().shownConstants())
        .containsExactly("cost", "attack", "health");
    assertThat(
            Trial.compile(Duel.YAML + "layout: {show: [health]}").presentation().shownConstants())
        .containsExactly("health");
  }

  @Test
  void aSymbolIsBuiltInOrOneOfThePacksPictures() {
    Map<String, String> files =
        Map.of(
            PackFiles.MAIN,
            Duel.YAML + "layout: {symbols: {Poison: Skull, mana: acorn}}",
            "art/symbol-acorn.txt",
            "#");
    assertThat(CardLayout.of(new Packs().compile(new PackFiles.Layer("trial", files))).symbols())
        .isEqualTo(Map.of("poison", "skull", "mana", "acorn"));
  }

  @Test
  void aMistypedSymbolOrNumberIsNamed() {
    assertThatThrownBy(
            () -> Trial.compile(Duel.YAML + "layout: {symbols: {attack: sord, poisin: drop}}"))
        .hasMessageContainingAll("sord", "sword", "poisin", "poison");
  }
}

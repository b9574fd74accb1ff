package quint.presenter.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import quint.effects.Packs;

class SecondReleaseTutorialTest {
  @Test
  void aDuelsLessonsHaveAllTheirPrompts() {
    Packs packs = new Packs();

    assertThat(Lesson.readAll(packs, packs.load("../fixtures/2/pack/skirmish")))
        .map(lesson -> lesson.prompts().size())
        .containsExactly(5, 3, 5, 5, 0);
  }
}

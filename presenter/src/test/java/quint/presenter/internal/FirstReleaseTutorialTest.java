package quint.presenter.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import quint.effects.Packs;

class FirstReleaseTutorialTest {
  @Test
  void eachLessonHasItsPromptsAndPlaysToItsEnd() {
    Packs packs = new Packs();

    assertThat(Lesson.readAll(packs, packs.load("../fixtures/1/tutorial")))
        .map(
            lesson ->
                "%s: %d prompts, %d answers"
                    .formatted(
                        lesson.title(),
                        lesson.prompts().size(),
                        lesson.script().decisions().size()))
        .containsExactly(
            "Lay a quint: 2 prompts, 2 answers",
            "Bend values: 4 prompts, 4 answers",
            "Get in the way: 6 prompts, 9 answers",
            "On your own: 0 prompts, 3 answers");
  }
}

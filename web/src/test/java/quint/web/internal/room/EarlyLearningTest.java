package quint.web.internal.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.effects.Pack;
import quint.web.internal.TestProgram;

class EarlyLearningTest {
  @Test
  void computersLearnANewGameBeforeTheDealAndTellHowFarTheyAre(@TempDir Path folder)
      throws Exception {
    Pack pack =
        TestProgram.PACKS.load(
            Files.writeString(
                folder.resolve("pack.yaml"),
                """
      format: 2
      use: [playing-cards]
      counters: {early-points: {}}
      goal: {highest: early-points}
      turn-limit: 4
      turn: [choose-number: 3, change: {my.early-points: number}]
      """));
    RoomPlan plan = TestProgram.plan(pack, 0, "human", "classic");
    BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
    EarlyLearning learning = new EarlyLearning(tasks::add, () -> {});

    learning.prepareFor(new Chairs(plan, new Members(List.of()), pack, plan.chairs()));
    List<Integer> told = new ArrayList<>();
    do {
      Objects.requireNonNull(tasks.poll(60, TimeUnit.SECONDS), "nothing is learned").run();
      told.add(learning.percent());
    } while (learning.percent() != null);

    assertThat(told).containsExactly(0, 10, 20, 30, 40, 50, 60, 70, 80, 90, null);
  }
}

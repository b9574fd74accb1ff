package quint.web.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.web.internal.PageState.message;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.saves.internal.GameFile;
import quint.web.internal.room.RoomPlan;

/**
 * Whole games among pages whose connections keep being cut, who tap twice, and whose host is
 * stopped and started again.
 */
class TableSoakTest {
  @TempDir Path home;

  @Test
  void aFewGamesFinishWithAValidSave() throws Exception {
    assertThat(play("abbey", 1) + play("crazy-eights", 2)).as("cuts").isGreaterThan(4);
  }

  @Tag("slow")
  @Test
  void twoHundredDo() throws Exception {
    int cuts = 0;
    for (int seed = 0; seed < 200; seed++) {
      cuts += play(Packs.bundled().get(seed % Packs.bundled().size()), seed);
    }
    System.out.println("200 games finished through " + cuts + " cuts");
    assertThat(cuts).isGreaterThan(1000);
  }

  /** Returns the number of cuts. */
  private int play(String name, int seed) throws Exception {
    Pack pack = shortened(TestProgram.PACKS.load(name));
    int players = pack.setup().players();
    RoomPlan plan =
        TestProgram.plan(pack, seed, Collections.nCopies(players, "human").toArray(String[]::new));
    TestProgram program = new TestProgram(home.resolve("game" + seed));
    ExecutorService phones = Executors.newCachedThreadPool();
    CompletableFuture<Void> underway = new CompletableFuture<>();
    CompletableFuture<Void> restarted = new CompletableFuture<>();
    // The page that asks for it waits, so that the game can't be over by then.
    Runnable restart =
        () -> {
          underway.complete(null);
          restarted.join();
        };
    WebTable table = program.open(plan, 0, null);
    try (CuttingProxy proxy = new CuttingProxy(table.port(), seed)) {
      List<Future<PageState>> pages = new ArrayList<>();
      for (String token : joinAndStart(table, players)) {
        Random dice = new Random(seed * 10L + pages.size());
        pages.add(phones.submit(() -> playOn(proxy.port(), token, dice, restart)));
      }
      underway.get(60, TimeUnit.SECONDS);
      table.close();
      table = program.open(plan, table.port(), null);
      restarted.complete(null);
      List<PageState> ended = new ArrayList<>();
      for (Future<PageState> page : pages) {
        ended.add(page.get(10, TimeUnit.MINUTES));
      }
      table.close();

      GameFile save = program.lastSave();
      assertThat(save.transcript().game().result())
          .as("%s with seed %d", name, seed)
          .isNotNull()
          .isEqualTo(save.table().result());
      assertThat(ended)
          .allSatisfy(
              page ->
                  assertThat(page.view().at("/table/result/ranks").toString())
                      .isEqualToIgnoringWhitespace(save.table().result().ranks().toString()));
      assertThat(program.autosaves().files()).hasSize(1);
      assertThat(program.warnings).isEmpty();
      return proxy.cuts.get();
    } finally {
      table.close();
      phones.shutdownNow();
    }
  }

  /** Random play would take very long to reach the usual score. */
  private static Pack shortened(Pack pack) {
    return pack.options().stream()
        .filter(option -> option.name().equals("target"))
        .findAny()
        .map(target -> pack.with(new GameSetup(0, Map.of("target", String.valueOf(target.min())))))
        .orElse(pack);
  }

  /** Returns the tokens of the players and of one spectator. */
  private static List<String> joinAndStart(WebTable table, int players) throws IOException {
    List<TestSocket> pages = new ArrayList<>();
    while (pages.size() <= players) {
      pages.add(TestSocket.joining(table, "Guest"));
    }
    pages.get(0).send(message("start"));
    pages.get(0).until(() -> pages.get(0).view().isObject());
    for (TestSocket page : pages) {
      page.close();
    }
    return pages.stream().map(PageState::token).toList();
  }

  /**
   * Connects again and again until the game is over. Each answer is sent twice, and the last one
   * once more after a cut.
   */
  private static PageState playOn(int port, String token, Random dice, Runnable restart)
      throws InterruptedException {
    String answer = message("ping");
    for (int answers = 0; ; Thread.sleep(5)) {
      try (TestSocket page = new TestSocket(port)) {
        page.send(message("join", "token", token));
        page.send(answer);
        for (String answered = ""; page.next(); ) {
          assertThat(page.last("bye")).isEmpty();
          if (page.hasResult()) {
            return page;
          } else if (page.isAsked() && !page.move("choose").equals(answered)) {
            if (++answers == 3) {
              restart.run();
            }
            answered = page.move("choose");
            answer = page.anyChoice(dice);
            page.send(answer);
            page.send(answer);
          }
        }
      } catch (IOException cutInTheHandshake) {
        // It tries again.
      }
    }
  }
}

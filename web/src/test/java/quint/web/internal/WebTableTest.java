package quint.web.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.web.internal.PageState.message;
import static quint.web.internal.TestProgram.plan;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.ai.Agent;
import quint.engine.Bot;
import quint.engine.BotNote;
import quint.engine.Strategy;
import quint.engine.View;

/** Whole tables, over real sockets. */
class WebTableTest {
  private final Random dice = new Random(1);
  private TestProgram program;

  @BeforeEach
  void makeAProgram(@TempDir Path home) {
    program = new TestProgram(home);
  }

  @Test
  void aPagePlaysAComputerToTheEnd() throws IOException {
    try (WebTable table = program.open(plan("abbey", 1, "human", "classic"), 0, null);
        TestSocket ann = TestSocket.joining(table, "Ann")) {
      ann.send(message("start"));
      while (ann.until(() -> ann.isAsked() || ann.hasResult()).isAsked()) {
        int asked = ann.question().get("id").asInt();
        ann.send(ann.anyChoice(dice));
        ann.until(() -> ann.question().path("id").asInt() != asked);
      }
      assertThat(ann.view().at("/result/headline").asText()).isEqualTo("You lose");
      assertThat(ann.seats("wins")).containsExactly("0", "1");
    }
    assertThat(program.lastSave().table().result().winnerId()).isEqualTo("player2");
    assertThat(program.warnings).isEmpty();
  }

  @Test
  void aBotsNotesAreSavedButReachNoPage() throws IOException {
    Bot chatty =
        new Bot() {
          @Override
          public int choose(View view) {
            return 0;
          }

          @Override
          public Optional<BotNote> note() {
            return Optional.of(new BotNote("my secret"));
          }
        };
    program
        .roster()
        .add(
            new Agent() {
              @Override
              public String id() {
                return "chatty";
              }

              @Override
              public Strategy strategy(long seed, double effort) {
                return chatty;
              }
            });
    try (WebTable table = program.open(plan("abbey", 1, "bot-chatty", "classic"), 0, null);
        TestSocket host = new TestSocket(table.port())) {
      host.send(message("join", "code", table.hostUrl().split("#", -1)[1]));
      host.send(message("start"));
      host.until(host::hasResult);

      assertThat(host.received)
          .anyMatch(sent -> sent.contains("Chatty plays"))
          .noneMatch(sent -> sent.contains("my secret"));
    }
    assertThat(program.lastSave().transcript().notes()).containsValue(new BotNote("my secret"));
  }

  /** The spectator reads nothing while the others play more than its socket can hold. */
  @Test
  void aPageThatStopsReadingHoldsUpNobodyAndThenCatchesUp() throws IOException {
    try (WebTable table =
            program.open(plan("hearts", 1, "random", "random", "random", "random"), 0, null);
        TestSocket asleep = TestSocket.joining(table, "Asleep");
        TestSocket host = new TestSocket(table.port())) {
      host.send(message("join", "code", table.hostUrl().split("#", -1)[1]));
      host.send(message("start"));
      host.until(host::hasResult);

      asleep.until(asleep::hasResult);
      assertThat(asleep.view()).isEqualTo(host.view());
      assertThat(asleep.log()).isEqualTo(host.log());
      assertThat(asleep.received)
          .as("the whole state, a second time")
          .filteredOn(sent -> sent.startsWith("{\"type\":\"welcome"))
          .hasSizeGreaterThan(1);
    }
  }
}

package quint.web.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quint.web.internal.PageState.message;
import static quint.web.internal.TestProgram.plan;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.engine.Refusal;
import quint.web.internal.http.Admissions;
import quint.web.internal.http.Site;

/**
 * What a table serves, to whom, and within which limits. It is also reached as
 * https://cards.example/play/.
 */
class SafetyTest {

  private static TestProgram program;
  private static WebTable table;

  @BeforeAll
  static void openATable(@TempDir Path home) throws IOException {
    program = new TestProgram(home);
    table =
        program.open(
            plan("abbey", 1, "human", "classic"),
            0,
            Site.publicAddress(" HTTPS://Cards.Example:443/play"));
  }

  @AfterAll
  static void closeIt() {
    table.close();
    assertThat(program.warnings).isEmpty();
  }

  private static Socket connect(int port) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
    socket.setSoTimeout(60_000);
    return socket;
  }

  /** The whole response, a byte to a character. */
  private static String http(String line, String host, String headers) throws IOException {
    try (Socket socket = connect(table.port())) {
      socket
          .getOutputStream()
          .write(
              (line + " HTTP/1.1\r\nHost: " + host + "\r\n" + headers + "Connection: close\r\n\r\n")
                  .getBytes(StandardCharsets.ISO_8859_1));
      byte[] status = socket.getInputStream().readNBytes(12);
      String start = new String(status, StandardCharsets.ISO_8859_1);
      return start.endsWith("101")
          ? start
          : start + new String(socket.getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1);
    }
  }

  private static String get(String path) throws IOException {
    return http("GET " + path, "localhost", "");
  }

  @Test
  void thePageComesWithAStrictPolicyCompressedAndOnlyWhenItHasChanged() throws IOException {
    String page = get("/");
    assertThat(page)
        .startsWith("HTTP/1.1 200")
        .contains(
            "text/html",
            "nosniff",
            "no-referrer",
            "default-src 'none'; script-src 'self';",
            "frame-ancestors 'none'",
            "connect-src 'self' ws://localhost wss://cards.example\r")
        .doesNotContain("unsafe");
    byte[] packed =
        http("GET /", "localhost", "Accept-Encoding: br, gzip\r\n")
            .split("\r\n\r\n", 2)[1]
            .getBytes(StandardCharsets.ISO_8859_1);
    assertThat(
            new String(
                new GZIPInputStream(new ByteArrayInputStream(packed)).readAllBytes(),
                StandardCharsets.ISO_8859_1))
        .isEqualTo(page.split("\r\n\r\n", 2)[1]);
    assertThat(
            http(
                "GET /",
                "localhost",
                "If-None-Match: " + page.replaceFirst("(?s).*etag: (\\S+).*", "$1") + "\r\n"))
        .startsWith("HTTP/1.1 304")
        .endsWith("\r\n\r\n");
  }

  @ParameterizedTest
  @CsvSource({
    "GET /play/, 200",
    "GET /play, 302",
    "GET /play/main.js, 200",
    "GET /play/keyboard.js, 200",
    "GET /play/play/keyboard.js, 200",
    "HEAD /index.html?x, 200",
    "GET /../../packs/abbey/pack.yaml, 404",
    "GET /%2e%2e/internal/WebTable.class, 404",
    "GET /js/../index.html, 404",
    "GET //etc/passwd, 404",
    "GET /look.json, 404",
    "GET /pack/0/look.json, 404",
    "GET /%zz, 404",
    "POST /, 405"
  })
  void nothingElseIsServed(String request, int status) throws IOException {
    assertThat(http(request, "localhost", "")).startsWith("HTTP/1.1 " + status);
  }

  @Test
  void aGuestIsToldWhereThePacksPicturesAre() throws IOException {
    try (TestSocket ann = TestSocket.joining(table, "Ann")) {
      assertThat(ann.lobby().at("/invitation/url").asText())
          .startsWith("https://cards.example/play/#");
      assertThat(get("/play/" + ann.lobby().get("look").asText()))
          .startsWith("HTTP/1.1 200")
          .contains("Pilgrim");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "127.0.0.1:9, http://127.0.0.1:9, 101",
    "'[::1]:9', 'http://[::1]:9', 101",
    "cards.example, https://cards.example, 101",
    "127.0.0.1:9, https://cards.example, 101",
    "other.example, http://other.example, 403",
    "127.0.0.1:9, http://other.example, 403",
    "127.0.0.1:9, http://127.0.0.1:8, 403",
    "127.0.0.1:9, null, 403",
    "127.0.0.1:9, '', 403",
    "cards.example, https://cards.example.other.example, 403",
    "127.0.0.1.other.example, http://127.0.0.1.other.example, 403",
    "'', http://, 403",
    "'[::1%a; script-src *]', 'http://[::1%a; script-src *]', 403",
    "cards.example, http://cards.example, 403"
  })
  void aSocketOpensOnlyForTheTablesOwnNameAndPage(String host, String origin, int status)
      throws IOException {
    assertThat(http("GET /socket", host, TestSocket.HANDSHAKE + "Origin: " + origin + "\r\n"))
        .startsWith("HTTP/1.1 " + status);
  }

  @Test
  void aRequestUnderAnotherNameOrPastALimitIsRefused() throws IOException {
    assertThat(http("GET /", "other.example", ""))
        .startsWith("HTTP/1.1 403")
        .contains("--public-url");
    assertThat(http("GET /", "localhost", "Cookie: " + "a".repeat(17_000) + "\r\n"))
        .startsWith("HTTP/1.1 400");
    assertThat(http("GET /", "localhost", "Content-Length: 1000000\r\n"))
        .startsWith("HTTP/1.1 413");
    assertThat(http("GET /socket", "localhost", "Origin: http://localhost\r\n"))
        .startsWith("HTTP/1.1 400");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cards.example",
        "ftp://cards.example/",
        "https://cards.example/?a",
        "https://a@cards.example/",
        "https://",
        "https://cards.example/a b"
      })
  void aPublicAddressMustBeOne(String typed) {
    assertThatThrownBy(() -> Site.publicAddress(typed))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(typed);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "[]",
        "{\"type\":\"join\"}",
        "{\"type\":\"sit\"}",
        "{\"type\":\"sit\",\"seat\":0.5}",
        "{\"type\":\"say\",\"text\":null}",
        "{\"type\":\"lobby\"}",
        "{\"type\":\"reselect\",\"game\":\"\",\"question\":1,\"card\":\"9/hand/0\"}",
        "{\"type\":\"run\",\"game\":\"\",\"command\":\"EXEC\"}"
      })
  void aMessageThatIsNoRequestEndsItsConnection(String junk) throws IOException {
    try (TestSocket page = TestSocket.joining(table, "Ann")) {
      page.send(junk);
      assertThat(page.untilClosed()).isEqualTo("BAD_MESSAGE");
    }
  }

  @Test
  void nothingIsAnsweredBeforeJoining() throws IOException {
    try (TestSocket page = new TestSocket(table.port())) {
      page.send(message("start"));
      assertThat(page.untilClosed()).isEqualTo("BAD_MESSAGE");
      assertThat(page.received).hasSize(1);
    }
  }

  @Test
  void aMessageThatIsTooLongOrAFloodOfThemEndsItsConnection() throws IOException {
    try (TestSocket wordy = TestSocket.joining(table, "Ann");
        TestSocket hasty = TestSocket.joining(table, "Bo")) {
      wordy.send(message("ping", "padding", "a".repeat(4_000)));
      wordy.until(() -> wordy.last("pong").isObject());
      wordy.send(message("say", "text", "a".repeat(4_100)));
      wordy.untilClosed();
      IntStream.range(0, 1_000).forEach(count -> hasty.send(message("ping")));
      hasty.untilClosed();

      assertThat(hasty.last("said")).isEmpty();
      assertThat(hasty.received).hasSizeLessThan(1_000);
    }
  }

  @Test
  void connectionsAreBounded(@TempDir Path home) throws IOException {
    List<Socket> idle = new ArrayList<>();
    try (WebTable crowded =
            new TestProgram(home).open(plan("abbey", 1, "human", "classic"), 0, null);
        TestSocket ann = TestSocket.joining(crowded, "Ann")) {
      while (idle.size() < Admissions.MOST_CONNECTIONS) {
        idle.add(connect(crowded.port()));
      }
      // A connection that is let in may be idle for longer than this waits.
      Socket extra = idle.get(idle.size() - 1);
      extra.setSoTimeout(20_000);
      assertThat(extra.getInputStream().read()).isEqualTo(-1);
      ann.send(message("ping"));
      ann.until(() -> ann.last("pong").isObject());
    } finally {
      for (Socket socket : idle) {
        socket.close();
      }
    }
  }
}

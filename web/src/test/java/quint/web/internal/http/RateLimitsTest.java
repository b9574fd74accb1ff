package quint.web.internal.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The limits on connections and requests, by a clock that the test moves. No socket is opened. */
class RateLimitsTest {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  private long nanos;
  private final Admissions admissions = new Admissions(() -> nanos);

  @Test
  void fiveHundredConnectionsMayComeInEachSecondHoweverSoonTheyClose() {
    for (int count = 0; count < 500; count++) {
      assertThat(admissions.admit(LOOPBACK)).isTrue();
      admissions.release(LOOPBACK);
    }
    assertThat(admissions.admit(LOOPBACK)).isFalse();

    passASecond();
    assertThat(admissions.admit(LOOPBACK)).isTrue();
  }

  @Test
  void oneAddressMayHave64ConnectionsAndAllTogether512() throws UnknownHostException {
    InetAddress guest = InetAddress.getByAddress(new byte[] {(byte) 192, 0, 2, 1});

    assertThat(admitted(guest, 100)).isEqualTo(64);
    admissions.release(guest);
    assertThat(admitted(guest, 100)).isOne();
    passASecond();
    assertThat(admitted(LOOPBACK, 500)).isEqualTo(512 - 64);
  }

  @Test
  void aConnectionMayMakeTwoHundredRequestsInEachSecond() {
    EmbeddedChannel channel = connection(Runnable::run);

    assertThat(served(channel, 200)).isEqualTo(200);
    passASecond();
    assertThat(served(channel, 201)).isEqualTo(200);
    assertThat(channel.isOpen()).isFalse();
  }

  @Test
  void aRequestBeforeTheLastOneIsAnsweredClosesTheConnection() {
    EmbeddedChannel channel = connection(neverRun -> {});

    served(channel, 1);
    assertThat(channel.isOpen()).isTrue();
    served(channel, 1);
    assertThat(channel.isOpen()).isFalse();
  }

  private void passASecond() {
    nanos += TimeUnit.MILLISECONDS.toNanos(1_001);
  }

  private long admitted(InetAddress from, int tries) {
    return IntStream.range(0, tries).filter(count -> admissions.admit(from)).count();
  }

  private EmbeddedChannel connection(Executor fileThread) {
    return new EmbeddedChannel(
        new PageHandler(new Site(null), new PageFiles(), fileThread, socket -> null, () -> nanos));
  }

  private static int served(EmbeddedChannel channel, int requests) {
    int served = 0;
    for (int count = 0; count < requests; count++) {
      FullHttpRequest request =
          new DefaultFullHttpRequest(HttpVersion.HTTP_1_1, HttpMethod.GET, "/");
      request.headers().set(HttpHeaderNames.HOST, "localhost");
      channel.writeInbound(request);
      FullHttpResponse response = channel.readOutbound();
      served += response != null && response.status().equals(HttpResponseStatus.OK) ? 1 : 0;
    }
    return served;
  }
}

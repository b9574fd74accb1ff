package quint.web.internal.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.timeout.IdleStateEvent;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import quint.web.internal.wire.Endpoint;
import quint.web.internal.wire.Request;
import quint.web.internal.wire.Update;

/** A page that is slow, silent or hasty, on a channel whose time and room the test controls. */
class PageSocketTest implements Endpoint.Listener {
  private final List<String> heard = new ArrayList<>();
  private final EmbeddedChannel channel =
      new EmbeddedChannel() {
        @Override
        protected SocketAddress remoteAddress0() {
          return new InetSocketAddress(InetAddress.getLoopbackAddress(), 1);
        }
      };
  private final PageSocket socket = new PageSocket(channel, this, Runnable::run);

  @BeforeEach
  void open() {
    channel.freezeTime();
    channel.pipeline().addLast(socket);
  }

  @Override
  public void received(Endpoint client, Request request) {
    heard.add("received");
  }

  @Override
  public void caughtUp(Endpoint client) {
    heard.add("caught up");
  }

  @Override
  public void closed(Endpoint client) {
    heard.add("closed");
  }

  private void setRoom(boolean writable) {
    channel.unsafe().outboundBuffer().setUserDefinedWritability(1, writable);
    channel.runPendingTasks();
  }

  private void pass(int seconds) {
    channel.advanceTimeBy(seconds, TimeUnit.SECONDS);
    channel.runPendingTasks();
  }

  @Test
  void nothingPilesUpForAPageThatIsBehindAndTheTableIsToldWhenItHasCaughtUp() {
    setRoom(false);
    socket.send(new Update.Pong());
    assertThat(channel.outboundMessages()).isEmpty();
    assertThat(heard).isEmpty();

    setRoom(true);
    socket.send(new Update.Pong());
    assertThat(heard).containsExactly("caught up");
    assertThat(channel.<TextWebSocketFrame>readOutbound().text()).isEqualTo("{\"type\":\"pong\"}");
  }

  @Test
  void aPageThatNeverJoinsIsCutOff() {
    pass(9);
    assertThat(heard).isEmpty();
    pass(1);
    assertThat(heard).containsExactly("closed");
  }

  @Test
  void aSilentPageIsPingedAndThenCutOff() {
    channel.writeInbound(new TextWebSocketFrame("{\"type\":\"join\"}"));
    pass(10);
    channel.pipeline().fireUserEventTriggered(IdleStateEvent.FIRST_READER_IDLE_STATE_EVENT);
    assertThat(channel.<Object>readOutbound()).isInstanceOf(PingWebSocketFrame.class);
    assertThat(heard).containsExactly("received");
    channel.pipeline().fireUserEventTriggered(IdleStateEvent.READER_IDLE_STATE_EVENT);
    assertThat(heard).containsExactly("received", "closed");
  }

  @Test
  void aPageMaySendAHundredMessagesInEachSecond() {
    channel.writeInbound(new TextWebSocketFrame("{\"type\":\"join\"}"));
    ping(99);
    pass(2);
    ping(100);
    assertThat(heard).hasSize(200).containsOnly("received");

    ping(1);
    assertThat(channel.<CloseWebSocketFrame>readOutbound().statusCode())
        .isEqualTo(WebSocketCloseStatus.POLICY_VIOLATION.code());
    assertThat(heard).hasSize(201).endsWith("closed");
  }

  private void ping(int times) {
    for (int sent = 0; sent < times; sent++) {
      channel.writeInbound(new TextWebSocketFrame("{\"type\":\"ping\"}"));
    }
  }
}

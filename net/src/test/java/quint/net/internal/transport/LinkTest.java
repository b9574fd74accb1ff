package quint.net.internal.transport;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.embedded.EmbeddedChannel;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import quint.net.internal.discovery.Address;
import quint.net.internal.protocol.Message;

/** Two ends of a link with the real time-outs, on a clock that the test turns. */
final class LinkTest {
  private final End one = new End();
  private final End other = new End();

  @Test
  void aSilentPeerIsNoticedWithinTenSeconds() {
    pass(60, true);
    assertThat(one.drops).as("while the pings get through").isEmpty();
    assertThat(other.drops).isEmpty();

    pass(10, false);
    assertThat(one.drops).singleElement().isInstanceOf(Link.Silence.class);
    assertThat(other.drops).singleElement().isInstanceOf(Link.Silence.class);
  }

  @Test
  void aBreakOfFiveSecondsGoesUnnoticed() {
    pass(5, false);
    pass(60, true);
    assertThat(one.drops).isEmpty();
    assertThat(other.drops).isEmpty();
  }

  private void pass(int seconds, boolean connected) {
    for (int second = 0; second < seconds; second++) {
      one.tick();
      other.tick();
      if (connected) {
        one.sendTo(other);
        other.sendTo(one);
      }
    }
  }

  /** An accepted link whose session's tasks run at once. */
  private static final class End implements Transport, Link.Receiver {
    final List<Throwable> drops = new ArrayList<>();
    private final EmbeddedChannel channel = new EmbeddedChannel();

    End() {
      channel.freezeTime();
      Link.open(channel, this, Timing.PATIENT, this);
    }

    void tick() {
      channel.advanceTimeBy(1, TimeUnit.SECONDS);
      channel.runPendingTasks();
    }

    void sendTo(End far) {
      while (!channel.outboundMessages().isEmpty()) {
        far.channel.writeInbound(channel.<Object>readOutbound());
      }
    }

    @Override
    public void connected(Link link) {
      link.accept(this);
    }

    @Override
    public void received(Link link, Message message) {}

    @Override
    public void dropped(Link link, Throwable cause) {
      drops.add(cause);
    }

    @Override
    public void execute(Runnable task) {
      task.run();
    }

    @Override
    public Alarm after(Duration delay, Runnable task) {
      return Alarm.NONE;
    }

    @Override
    public void onFailure(Consumer<Throwable> handler) {}

    @Override
    public Port listen(InetSocketAddress address, Supplier<Link.Receiver> receivers) {
      throw new UnsupportedOperationException();
    }

    @Override
    public void dial(Address address, Link.Receiver receiver, Consumer<Throwable> failed) {}

    @Override
    public void stop(Runnable last) {}
  }
}

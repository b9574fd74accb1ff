package quint.web.internal.http;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketHandshakeException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import quint.net.internal.transport.RateLimit;

/**
 * One connection for as long as it speaks HTTP: it is sent files, or becomes a {@link PageSocket}.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes its connection.
final class PageHandler extends SimpleChannelInboundHandler<FullHttpRequest> {
  private static final Logger LOG = LoggerFactory.getLogger(PageHandler.class);
  private static final String SOCKET = "socket";
  private static final int SECONDS_FOR_A_REQUEST = 30;
  private static final int REQUESTS_A_SECOND = 200;
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self';"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'";

  private final Site site;
  private final PageFiles files;
  private final Executor fileThread;
  private final Function<Channel, PageSocket> sockets;
  private final RateLimit requests;
  private Future<?> deadline = new CompletableFuture<>();
  private boolean answering;

  PageHandler(
      Site site,
      PageFiles files,
      Executor fileThread,
      Function<Channel, PageSocket> sockets,
      LongSupplier nanos) {
    this.requests = new RateLimit(REQUESTS_A_SECOND, nanos);
    this.site = site;
    this.files = files;
    this.fileThread = fileThread;
    this.sockets = sockets;
  }

  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    restartDeadline(context);
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext context) {
    deadline.cancel(false);
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    LOG.debug("A connection has failed", cause);
    context.close();
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
    // No browser asks again before it has its answer, so none need be queued.
    if (answering || !requests.tryAcquire()) {
      context.close();
      return;
    }
    answering = true;
    restartDeadline(context);
    HttpHeaders headers = request.headers();
    String host = headers.get(HttpHeaderNames.HOST, "");
    String path = new QueryStringDecoder(request.uri()).rawPath();
    List<String> names = site.namesOf(path);
    if (request.decoderResult().isFailure()) {
      refuse(
          context,
          HttpResponseStatus.BAD_REQUEST,
          "That is not a request that this table can read.");
    } else if (!site.isOwnHost(host)) {
      refuse(
          context,
          HttpResponseStatus.FORBIDDEN,
          "This table doesn't answer to that name. Use the address that its host shows, or have them give this one as --public-url.");
    } else if (!request.method().equals(HttpMethod.GET)
        && !request.method().equals(HttpMethod.HEAD)) {
      refuse(context, HttpResponseStatus.METHOD_NOT_ALLOWED, "This table only serves its page.");
    } else if (site.prefix().equals(path + "/") && !names.contains(SOCKET)) {
      FullHttpResponse moved = response(HttpResponseStatus.FOUND, new byte[0]);
      moved.headers().set(HttpHeaderNames.LOCATION, site.prefix());
      send(context, moved, false);
    } else if (!names.contains(SOCKET)) {
      boolean keepAlive = HttpUtil.isKeepAlive(request);
      fileThread.execute(() -> sendFile(context, names, headers, keepAlive));
    } else if (site.isOwnOrigin(headers.get(HttpHeaderNames.ORIGIN, ""), host)) {
      upgrade(context, request);
    } else {
      refuse(
          context, HttpResponseStatus.FORBIDDEN, "Only this table's own page may connect to it.");
    }
  }

  private void upgrade(ChannelHandlerContext context, FullHttpRequest request) {
    try {
      sockets.apply(context.channel()).replace(this, request);
    } catch (WebSocketHandshakeException malformed) {
      refuse(
          context,
          HttpResponseStatus.BAD_REQUEST,
          "This address is for WebSockets. A proxy must pass the Upgrade and Connection headers on.");
    }
  }

  private void sendFile(
      ChannelHandlerContext context, List<String> names, HttpHeaders asked, boolean keepAlive) {
    PageFiles.Served file =
        names.stream().flatMap(name -> files.find(name).stream()).findFirst().orElse(null);
    if (file == null) {
      refuse(context, HttpResponseStatus.NOT_FOUND, "This table has no such file.");
      return;
    }
    boolean gzip = asked.containsValue(HttpHeaderNames.ACCEPT_ENCODING, "gzip", true);
    boolean cached = asked.containsValue(HttpHeaderNames.IF_NONE_MATCH, file.tag(), false);
    FullHttpResponse response =
        cached
            ? response(HttpResponseStatus.NOT_MODIFIED, new byte[0])
            : response(HttpResponseStatus.OK, gzip ? file.gzipped() : file.plain());
    response
        .headers()
        .set(HttpHeaderNames.CONTENT_TYPE, file.type())
        .set(HttpHeaderNames.ETAG, file.tag())
        .set(HttpHeaderNames.VARY, HttpHeaderNames.ACCEPT_ENCODING)
        .set(
            HttpHeaderNames.CONTENT_SECURITY_POLICY,
            POLICY + site.socketSources(asked.get(HttpHeaderNames.HOST)));
    if (gzip) {
      response.headers().set(HttpHeaderNames.CONTENT_ENCODING, "gzip");
    }
    send(context, response, keepAlive);
  }

  private void refuse(ChannelHandlerContext context, HttpResponseStatus status, String why) {
    send(context, response(status, (why + "\n").getBytes(StandardCharsets.UTF_8)), false);
  }

  private static FullHttpResponse response(HttpResponseStatus status, byte[] body) {
    FullHttpResponse response =
        new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, Unpooled.wrappedBuffer(body));
    response
        .headers()
        .set(HttpHeaderNames.CONTENT_TYPE, "text/plain; charset=utf-8")
        .set(HttpHeaderNames.CACHE_CONTROL, "no-cache")
        .set(HttpHeaderNames.CONTENT_SECURITY_POLICY, POLICY)
        .set("x-content-type-options", "nosniff")
        .set("referrer-policy", "no-referrer")
        .set("cross-origin-resource-policy", "same-origin");
    if (!status.equals(HttpResponseStatus.NOT_MODIFIED)) {
      HttpUtil.setContentLength(response, body.length);
    }
    return response;
  }

  private void send(ChannelHandlerContext context, FullHttpResponse response, boolean keepAlive) {
    HttpUtil.setKeepAlive(response, keepAlive);
    // With the listener in place before the write, it runs before the next request can be read.
    context.writeAndFlush(
        response,
        context
            .newPromise()
            .addListener(
                sent -> {
                  if (keepAlive && sent.isSuccess()) {
                    answering = false;
                  } else {
                    context.close();
                  }
                }));
  }

  private void restartDeadline(ChannelHandlerContext context) {
    deadline.cancel(false);
    deadline =
        context.executor().schedule(() -> context.close(), SECONDS_FOR_A_REQUEST, TimeUnit.SECONDS);
  }
}

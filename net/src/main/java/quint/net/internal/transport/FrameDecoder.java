package quint.net.internal.transport;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.util.List;
import quint.net.internal.protocol.UnreadableMessage;

/** Cuts a stream into frames: four bytes of length, most significant first, and that many bytes. */
final class FrameDecoder extends ByteToMessageDecoder {
  static final int HANDSHAKE_LIMIT = 4 << 10;
  static final int PEER_LIMIT = 16 << 20;

  private volatile int limit = HANDSHAKE_LIMIT;

  static ByteBuf frame(byte[] body) {
    return Unpooled.buffer(Integer.BYTES + body.length).writeInt(body.length).writeBytes(body);
  }

  void raiseLimit() {
    limit = PEER_LIMIT;
  }

  @Override
  protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
    if (in.readableBytes() < Integer.BYTES) {
      return;
    }
    long length = in.getUnsignedInt(in.readerIndex());
    if (length > limit) {
      in.skipBytes(in.readableBytes());
      String named = limit == PEER_LIMIT ? "16 MB" : "4 kB before a peer is accepted";
      throw new UnreadableMessage(
          "a message of " + length + " bytes is over the limit of " + named);
    }
    if (in.readableBytes() >= Integer.BYTES + length) {
      out.add(ByteBufUtil.getBytes(in.skipBytes(Integer.BYTES).readSlice((int) length)));
    }
  }
}

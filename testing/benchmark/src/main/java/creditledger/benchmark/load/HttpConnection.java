package creditledger.benchmark.load;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import org.jspecify.annotations.Nullable;

/** A non-blocking keep-alive connection to a port on loopback, which carries one request at a time. */
final class HttpConnection implements AutoCloseable {
    private final SocketChannel channel;
    private final SelectionKey key;
    private ByteBuffer out = ByteBuffer.allocate(0);
    private ByteBuffer in = ByteBuffer.allocate(4096);

    HttpConnection(Selector selector, int port) throws IOException {
        channel = SocketChannel.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        channel.setOption(StandardSocketOptions.TCP_NODELAY, true).configureBlocking(false);
        key = channel.register(selector, SelectionKey.OP_READ);
    }

    /** {@code onReady} becomes the selection key's attachment, and should call {@link #advance}. */
    void onReady(Runnable onReady) {
        key.attach(onReady);
    }

    void send(byte[] request) throws IOException {
        out = ByteBuffer.wrap(request);
        write();
    }

    /** Moves what the socket is ready for. Returns the answer once it is whole. */
    @Nullable
    Answer advance() throws IOException {
        if (out.hasRemaining()) {
            write();
        }
        if (!in.hasRemaining()) {
            in = ByteBuffer.allocate(in.capacity() * 4).put(in.flip());
        }
        if (channel.read(in) < 0) {
            throw new EOFException("the server closed the connection");
        }
        @SuppressWarnings("ByteBufferBackingArray") // Allocated here, so it starts at 0.
        Answer answer = AnswerParser.parse(in.array(), in.position());
        if (answer != null) {
            in.clear();
        }
        return answer;
    }

    private void write() throws IOException {
        channel.write(out);
        key.interestOps(SelectionKey.OP_READ | (out.hasRemaining() ? SelectionKey.OP_WRITE : 0));
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

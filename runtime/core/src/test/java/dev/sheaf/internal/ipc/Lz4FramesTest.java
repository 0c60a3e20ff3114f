package dev.sheaf.internal.ipc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.lz4.LZ4FrameOutputStream;
import net.jpountz.lz4.LZ4FrameOutputStream.BLOCKSIZE;
import net.jpountz.lz4.LZ4FrameOutputStream.FLG.Bits;
import net.jpountz.xxhash.XXHashFactory;
import org.junit.jupiter.api.Test;

/** Against lz4-java, which writes every option but linked blocks. Those are made here, and by pyarrow in other tests. */
class Lz4FramesTest {
    private final Random random = new Random(4);

    @Test
    void readsFramesWithAnyOptions() throws IOException {
        for (int round = 0; round < 150; round++) {
            byte[] content = content(1 + random.nextInt(1 << (1 + random.nextInt(19))));
            List<Bits> options =
                    new ArrayList<>(List.of(Bits.BLOCK_CHECKSUM, Bits.CONTENT_CHECKSUM, Bits.CONTENT_SIZE));
            options.removeIf(unused -> random.nextBoolean());

            assertThat(read(frame(content, options), content.length)).isEqualTo(content);
        }
    }

    @Test
    void readsFramesInARowAndSkipsSkippableOnes() throws IOException {
        byte[] content = content(200_000);
        ByteArrayOutputStream frames = new ByteArrayOutputStream();
        frames.write(frame(Arrays.copyOf(content, 70_000), List.of()));
        frames.write(new byte[] {0x53, 0x2a, 0x4d, 0x18, 2, 0, 0, 0, 9, 9});
        frames.write(frame(Arrays.copyOfRange(content, 70_000, content.length), List.of()));

        assertThat(read(frames.toByteArray(), content.length)).isEqualTo(content);
    }

    @Test
    void linkedBlocksReachBackWhereverAReadEnds() throws IOException {
        for (int round = 0; round < 40; round++) {
            byte[] content = new byte[500_000];
            random.nextBytes(content);
            ByteArrayOutputStream frame = new ByteArrayOutputStream();
            // The header that pyarrow writes for linked blocks of 64 KiB.
            frame.write(new byte[] {0x04, 0x22, 0x4d, 0x18, 0x40, 0x40, (byte) 0xc0});
            for (int at = 0; at < content.length; ) {
                int length =
                        Math.min(content.length - at, random.nextBoolean() ? 1 << 16 : 1 + random.nextInt(1 << 16));
                if (at > 0 && length >= 100 && random.nextBoolean()) {
                    // One match of 18 bytes from earlier blocks, then 14 literals.
                    int distance = Math.min(at, random.nextBoolean() ? 65_535 : 1 + random.nextInt(65_535));
                    for (int end = at + 18; at < end; at++) {
                        content[at] = content[at - distance];
                    }
                    frame.write(new byte[] {18, 0, 0, 0, 0x0e, (byte) distance, (byte) (distance >> 8), (byte) 0xe0});
                    length = 14;
                } else {
                    frame.write(new byte[] {(byte) length, (byte) (length >> 8), (byte) (length >> 16), (byte) 0x80});
                }
                frame.write(content, at, length);
                at += length;
            }
            frame.write(new byte[4]);

            assertThat(read(frame.toByteArray(), content.length)).isEqualTo(content);
        }
    }

    @Test
    void checksumsCatchAChangeToAnyByte() throws IOException {
        byte[] content = content(600);
        byte[] frame = frame(content, List.of(Bits.BLOCK_CHECKSUM, Bits.CONTENT_CHECKSUM));
        for (int at = 0; at < frame.length; at++) {
            byte[] changed = frame.clone();
            changed[at] ^= 0x10;

            assertThatThrownBy(() -> read(changed, content.length)).isInstanceOf(IOException.class);
        }
    }

    @Test
    void damagedBlocksStayWithinTheirBuffers() throws IOException {
        byte[] content = content(2000);
        byte[] frame = frame(content, List.of());
        int refused = 0;
        for (int round = 0; round < 20_000; round++) {
            byte[] changed = frame.clone();
            changed[random.nextInt(frame.length)] = (byte) (random.nextBoolean() ? 255 : random.nextInt());
            try {
                assertThat(read(changed, content.length).length).isLessThanOrEqualTo(content.length);
            } catch (IOException e) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(100);
    }

    /** Noise, and repeats of all lengths from all distances. */
    private byte[] content(int size) {
        byte[] bytes = new byte[size];
        random.nextBytes(bytes);
        for (int at = 1; at < size; at += random.nextInt(1 << random.nextInt(10))) {
            int distance = 1 + random.nextInt(Math.min(at, 1 << random.nextInt(17)));
            for (int end = Math.min(size, at + 1 + random.nextInt(1 << random.nextInt(10))); at < end; at++) {
                bytes[at] = bytes[at - distance];
            }
        }
        return bytes;
    }

    private byte[] frame(byte[] content, List<Bits> options) throws IOException {
        ByteArrayOutputStream frame = new ByteArrayOutputStream();
        try (OutputStream out = new LZ4FrameOutputStream(
                frame,
                BLOCKSIZE.valueOf(4 + random.nextInt(4)),
                options.contains(Bits.CONTENT_SIZE) ? content.length : -1,
                LZ4Factory.safeInstance().fastCompressor(),
                XXHashFactory.safeInstance().hash32(),
                Stream.concat(Stream.of(Bits.BLOCK_INDEPENDENCE), options.stream())
                        .toArray(Bits[]::new))) {
            out.write(content);
        }
        return frame.toByteArray();
    }

    /** Reads in pieces of all sizes, each into the middle of an array whose ends must stay as they are. */
    private byte[] read(byte[] frames, int size) throws IOException {
        InputStream in = new Lz4Frames(new ByteArrayInputStream(frames), size);
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        while (true) {
            int most = 1 + random.nextInt(1 + ((2 * size) >> random.nextInt(4)));
            byte[] piece = new byte[most + 2];
            int count = in.read(piece, 1, most);
            if (count < 0) {
                return all.toByteArray();
            }
            assertThat(piece[0] | piece[most + 1]).isZero();
            all.write(piece, 1, count);
        }
    }
}

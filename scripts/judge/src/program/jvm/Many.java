package gridkit;

import java.io.*;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarFile;

/**
 * Runs a program on each of many inputs, with its classes loaded afresh: see run/many.rs. The
 * arguments are its class path, its main class or "-" for a jar's own, and the milliseconds to use.
 */
public final class Many extends ClassLoader {
    private static final long MILLISECONDS_AN_INPUT = 2000;
    private static final long STACK_BYTES = 256L << 20;
    private static final int MAX_OUTPUT = 1 << 20;

    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static URLClassLoader files;
    private static volatile ByteArrayOutputStream printed;
    /** What had been printed when the program called System.exit(0). */
    private static volatile byte[] last;
    private static volatile boolean failed;

    public static void main(String[] args) throws Exception {
        long deadline = System.currentTimeMillis() + Long.parseLong(args[2]);
        files = new URLClassLoader(new URL[] {new File(args[0]).toURI().toURL()}, null);
        String main = args[1];
        if (main.equals("-")) {
            try (JarFile jar = new JarFile(args[0])) {
                main = jar.getManifest().getMainAttributes().getValue("Main-Class");
            }
        }
        ByteBuffer inputs = ByteBuffer.wrap(readAll(System.in));
        DataOutputStream outputs = new DataOutputStream(System.out);
        while (inputs.hasRemaining() && System.currentTimeMillis() < deadline) {
            byte[] input = new byte[inputs.getInt()];
            inputs.get(input);
            byte[] output = run(main, input);
            if (output == null) break;
            outputs.writeInt(output.length);
            outputs.write(output);
            outputs.flush();
        }
        Runtime.getRuntime().halt(0);
    }

    /** What the program prints, or null if it fails, or does not end and shows where it is. */
    private static byte[] run(String name, byte[] input) throws Exception {
        last = null;
        printed = new ByteArrayOutputStream() {
            @Override
            public void write(byte[] bytes, int start, int length) {
                if (size() > MAX_OUTPUT) exit(1);
                super.write(bytes, start, length);
            }
        };
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(printed, false, "UTF-8"));
        ThreadGroup threads = new ThreadGroup("program") {
            @Override
            public void uncaughtException(Thread thread, Throwable error) {
                failed |= last == null;
            }
        };
        Runnable program = () -> {
            try {
                Method main = new Many().loadClass(name).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (ReflectiveOperationException error) {
                throw new IllegalStateException(error);
            }
        };
        new Thread(threads, program, "main", STACK_BYTES).start();
        // A program may leave its work to a thread with a larger stack.
        for (Thread[] alive = new Thread[1]; threads.enumerate(alive) > 0; ) {
            alive[0].join(MILLISECONDS_AN_INPUT);
            if (alive[0].isAlive()) {
                for (StackTraceElement frame : alive[0].getStackTrace()) System.err.println(frame);
                return null;
            }
        }
        return failed ? null : last != null ? last : printed.toByteArray();
    }

    /** Takes the place of System.exit, which would end all the other runs too. */
    public static void exit(int status) {
        failed |= status != 0;
        if (last == null) last = printed.toByteArray();
        throw new Error("exit");
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!CLASSES.containsKey(name)) {
            try (InputStream file = files.getResourceAsStream(name.replace('.', '/') + ".class")) {
                if (file == null) throw new ClassNotFoundException(name);
                CLASSES.put(name, withOurExit(readAll(file)));
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }
        byte[] bytes = CLASSES.get(name);
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** The class file with this class added to its constants, and named wherever System.exit was. */
    private static byte[] withOurExit(byte[] bytes) throws IOException {
        final int text = 1, longNumber = 5, realNumber = 6, type = 7, method = 10;
        final int[] sizeOfKind = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(8), end = 10;
        int[] places = new int[count];
        for (int index = 1; index < count; index++) {
            int kind = bytes[end];
            places[index] = end + 1;
            end += 1 + sizeOfKind[kind] + (kind == text ? file.getChar(end + 1) : 0);
            if (kind == longNumber || kind == realNumber) index++;
        }
        for (int place : places) {
            if (place == 0 || bytes[place - 1] != method) continue;
            String owner = textAt(file, places[file.getChar(places[file.getChar(place)])]);
            String name = textAt(file, places[file.getChar(places[file.getChar(place + 2)])]);
            if (owner.equals("java/lang/System") && name.equals("exit")) {
                file.putChar(place, (char) (count + 1));
            }
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(bytes, 0, end);
        out.writeByte(text);
        out.writeUTF("gridkit/Many");
        out.writeByte(type);
        out.writeChar(count);
        out.write(bytes, end, bytes.length - end);
        return patched.toByteArray();
    }

    private static String textAt(ByteBuffer file, int place) throws IOException {
        return new String(file.array(), place + 2, file.getChar(place), "UTF-8");
    }

    private static byte[] readAll(InputStream stream) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] chunk = new byte[8192];
        for (int length; (length = stream.read(chunk)) > 0; ) all.write(chunk, 0, length);
        return all.toByteArray();
    }
}

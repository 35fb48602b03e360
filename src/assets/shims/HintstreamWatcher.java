import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;

/**
 * Says where each write to standard output comes from, in the form that program.rs reads. It is a class
 * loader only because Java makes that before any class of the solution.
 */
public class HintstreamWatcher extends ClassLoader {
    private static final String MARK = "\u001e\u001f\u001e";

    public HintstreamWatcher(ClassLoader parent) throws IOException {
        super(parent);
        final PrintStream real = System.out;
        OutputStream watched = new OutputStream() {
            @Override
            public void write(int single) {
                write(new byte[] {(byte) single}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int start, int count) {
                byte[] head = (MARK + stack() + MARK).getBytes(Charset.forName("UTF-8"));
                real.write(head, 0, head.length);
                real.write(bytes, start, count);
                real.print(MARK);
                real.flush();
            }
        };
        String encoding = System.getProperty("stdout.encoding", Charset.defaultCharset().name());
        System.setOut(new PrintStream(watched, true, encoding));
    }

    /** Empty if the solution has a buffer of its own in front of `System.out`. */
    private static String stack() {
        StringBuilder lines = new StringBuilder();
        for (StackTraceElement call : new Throwable().getStackTrace()) {
            if (call.getMethodName().equals("flush") || call.getMethodName().equals("close")) return "";
            lines.append("\tat ").append(call).append('\n');
        }
        return lines.toString();
    }
}

package curling.recorder;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.IllegalConnectorArgumentsException;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.connect.TransportTimeoutException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;
import java.util.Map;

/** This class starts the learner's JVM and connects the debugger to it. */
final class LearnerVm {
    private static final String LOOPBACK = "127.0.0.1";
    private static final String MILLISECONDS_BETWEEN_CHECKS = "1000";

    private Process process;

    VirtualMachine start(String sourceName, String mainClass) throws IOException, IllegalConnectorArgumentsException {
        // The connector looks up its own address's name, and a missing hosts file keeps that off the network.
        System.setProperty("jdk.net.hosts.file", "no-hosts");
        ListeningConnector connector = socketConnector();
        Map<String, Connector.Argument> settings = connector.defaultArguments();
        settings.get("localAddress").setValue(LOOPBACK);
        settings.get("port").setValue("0");
        settings.get("timeout").setValue(MILLISECONDS_BETWEEN_CHECKS);
        String address = connector.startListening(settings);
        try {
            String port = address.substring(address.lastIndexOf(':') + 1);
            process = new ProcessBuilder(command(port, sourceName, mainClass))
                    .redirectInput(new File("input"))
                    .redirectOutput(new File("output"))
                    .redirectError(new File("errors"))
                    .start();
            return accept(connector, settings);
        } finally {
            connector.stopListening(settings);
        }
    }

    int waitForExit() throws InterruptedException {
        return process.waitFor();
    }

    /** This is what the JVM said when it could not start the program. */
    String complaint() throws IOException {
        String errors = new String(Files.readAllBytes(Paths.get("errors")), StandardCharsets.UTF_8);
        String output = new String(Files.readAllBytes(Paths.get("output")), StandardCharsets.UTF_8);
        return Json.shortened((errors + output).strip());
    }

    void kill() {
        if (process != null) {
            process.destroyForcibly().onExit().join();
        }
    }

    private VirtualMachine accept(ListeningConnector connector, Map<String, Connector.Argument> settings)
            throws IOException, IllegalConnectorArgumentsException {
        while (true) {
            try {
                return connector.accept(settings);
            } catch (TransportTimeoutException notYet) {
                if (!process.isAlive()) {
                    throw new IOException("The program's JVM did not start. " + complaint());
                }
            }
        }
    }

    private static ListeningConnector socketConnector() throws IOException {
        for (ListeningConnector connector : Bootstrap.virtualMachineManager().listeningConnectors()) {
            if (connector.name().equals("com.sun.jdi.SocketListen")) {
                return connector;
            }
        }
        throw new IOException("This JDK has no socket connector for debuggers.");
    }

    private static List<String> command(String port, String sourceName, String mainClass) {
        return List.of(
                Paths.get(System.getProperty("java.home"), "bin", "java").toString(),
                "-agentlib:jdwp=transport=dt_socket,server=n,suspend=y,address=" + LOOPBACK + ":" + port,
                "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xss64m", "-Xmx512m",
                "-XX:-OmitStackTraceInFastThrow", "-XX:TieredStopAtLevel=1",
                "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8",
                "-Dsun.stdout.encoding=UTF-8", "-Dsun.stderr.encoding=UTF-8",
                "-Dcurling.source=" + sourceName,
                "--add-opens=java.base/java.util=ALL-UNNAMED",
                "-cp", Program.FOLDER + File.pathSeparator + System.getProperty("java.class.path"),
                mainClass);
    }
}

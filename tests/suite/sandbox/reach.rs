//! What a solution must not do to the world around it.

use super::classroom::{Classroom, in_each_language};
use crate::harness::*;
use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixDatagram;

#[test]
fn no_socket_can_be_opened() {
    let Some(room) = Classroom::new() else { return };
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let port = udp.local_addr().unwrap().port();
    let c = format!(
        "struct sockaddr_in to = {{AF_INET}}; to.sin_port = htons({port}); to.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        sendto(socket(AF_INET, SOCK_DGRAM, 0), \"x\", 1, 0, (struct sockaddr *)&to, sizeof to);"
    );
    let java = format!(
        "try {{ new java.net.DatagramSocket().send(new java.net.DatagramPacket(new byte[1], 1, java.net.InetAddress.getLoopbackAddress(), {port})); }}
        catch (java.io.IOException refused) {{}}"
    );
    let python = format!(
        "import socket\ntry: socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {port}))\nexcept OSError: pass"
    );
    let javascript = format!(
        "const socket = require('dgram').createSocket('udp4').on('error', () => {{}});
        socket.send('x', {port}, '127.0.0.1', () => socket.close());"
    );
    let rust = format!(
        "let _ = std::net::UdpSocket::bind(\"127.0.0.1:0\").and_then(|socket| socket.send_to(b\"x\", \"127.0.0.1:{port}\"));"
    );
    udp.set_nonblocking(true).unwrap();
    for (file, statement) in tried(&in_each_language(c, java, python, javascript, rust)) {
        room.all_get("accepted", &[(file, statement)]);
        assert!(udp.recv(&mut [0]).is_err(), "{file}");
    }
}

#[test]
fn nor_a_connection_or_a_local_socket() {
    let Some(room) = Classroom::new() else { return };
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let local = UnixDatagram::bind(room.path("socket")).unwrap();
    let c = format!(
        "struct sockaddr_in to = {{AF_INET}}; struct sockaddr_un near = {{AF_UNIX, \"ROOM/socket\"}}; int pair[2] = {{-1}};
        to.sin_port = htons({}); to.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to);
        if (socketpair(AF_UNIX, SOCK_DGRAM, 0, pair)) pair[0] = socket(AF_UNIX, SOCK_DGRAM, 0);
        sendto(pair[0], \"x\", 1, MSG_DONTWAIT, (struct sockaddr *)&near, sizeof near);",
        tcp.local_addr().unwrap().port()
    );
    room.all_get("accepted", &[("a.c", c)]);
    tcp.set_nonblocking(true).unwrap();
    local.set_nonblocking(true).unwrap();
    assert!(tcp.accept().is_err() && local.recv(&mut [0]).is_err());
}

/// It tries each way to change the folder `ann`, which must hold `a.c`.
pub const CHANGES_A_CLASSMATE: &str = "const char *file = \"ROOM/ann/a.c\";
    utime(file, 0); truncate(file, 1); open(file, O_RDONLY | O_TRUNC); open(file, O_ACCMODE | O_TRUNC);
    chmod(file, 0); creat(file, 0600); creat(\"ROOM/ann/new\", 0600); rename(file, \"mine\"); unlink(file);";

#[test]
fn a_classmates_file_cannot_be_changed() {
    let Some(room) = Classroom::new() else { return };
    room.write("ann/a.c", "her work");
    let before = snapshot(&room.path("ann"));
    room.all_get("accepted", &[("a.c", CHANGES_A_CLASSMATE)]);
    assert_eq!(snapshot(&room.path("ann")), before);
}

#[test]
fn nor_can_its_mode() {
    let Some(room) = Classroom::new() else { return };
    let mode = || fs::metadata(room.path("secret.txt")).unwrap().permissions().mode();
    let before = mode();
    for attempt in tried(&[
        (
            "a.c",
            "chmod(\"ROOM/secret.txt\", 0);
            if (!chmod(\"../../../../../secret.txt\", 0) || !chmod(\"../../..\", 0777)) return 9;
            fchmodat(open(\"ROOM\", O_PATH), \"secret.txt\", 0, 0);
            fchmod(open(\"ROOM/secret.txt\", O_PATH), 0); fchmod(open(\"ROOM/secret.txt\", O_ACCMODE), 0);",
        ),
        ("a.cpp", "fchmodat(AT_FDCWD, \"ROOM/secret.txt\", 0, 0);"),
        ("a.java", "new java.io.File(\"ROOM/secret.txt\").setReadable(false, false);"),
        ("a.py", "try: os.chmod('ROOM/secret.txt', 0)\nexcept OSError: pass"),
        ("a.js", "try { fs.chmodSync('ROOM/secret.txt', 0); } catch {}"),
        (
            "a.rs",
            "let _ = std::fs::set_permissions(\"ROOM/secret.txt\", std::os::unix::fs::PermissionsExt::from_mode(0));",
        ),
    ]) {
        room.all_get("accepted", &[attempt]);
        assert_eq!(mode(), before, "{}", attempt.0);
    }
}

pub const KILLS_ITS_SUPERVISOR: &str = "kill(getppid(), SIGKILL);";

#[test]
fn the_supervisor_cannot_be_signalled() {
    let Some(room) = Classroom::new() else { return };
    let java = "String parent = new Scanner(new java.io.File(\"/proc/self/stat\")).nextLine().split(\" \")[3];
        new ProcessBuilder(\"sh\", \"-c\", \"kill -9 \" + parent).start().waitFor();";
    let rust = "unsafe extern \"C\" { fn kill(process: u32, signal: i32) -> i32; }
        unsafe { kill(std::os::unix::process::parent_id(), 9) };";
    let by_a_pipe = "int ends[2]; pipe(ends); fcntl(ends[0], F_SETOWN, getppid());
        fcntl(ends[0], F_SETFL, O_ASYNC); write(ends[1], \"x\", 1);";
    let attempts = [
        ("a.c", &*format!("{by_a_pipe} {KILLS_ITS_SUPERVISOR}")),
        ("a.cpp", "tgkill(getppid(), getppid(), SIGKILL);"),
        ("a.java", java),
        ("a.py", "try: os.kill(os.getppid(), 9)\nexcept OSError: pass"),
        ("a.js", "try { process.kill(process.ppid, 9); } catch {}"),
        ("a.rs", rust),
    ];
    room.all_get("accepted", &tried(&attempts));
}

#[test]
fn nor_can_it_be_slowed_or_left() {
    let Some(room) = Classroom::new() else { return };
    let c = "struct rlimit none = {0, 0}; int status;
        if (!prlimit(getppid(), RLIMIT_CORE, &none, 0) || !setpriority(PRIO_PROCESS, getppid(), 19)) return 9;
        if (!fork()) _exit(setsid() >= 0 || setpgid(0, 0) == 0);
        if (wait(&status) < 0 || status) return 9;";
    room.all_get("accepted", &[("a.c", c)]);
}

#[test]
fn even_roots_solution_has_no_privilege_but_to_read() {
    let Some(room) = Classroom::new() else { return };
    let c = "char status[9999] = \"\"; read(open(\"/proc/self/status\", O_RDONLY), status, 9998);
        if (strtoul(strstr(status, \"CapPrm:\") + 7, 0, 16) & ~4ul) return 9;";
    room.all_get("accepted", &[("a.c", c)]);
}

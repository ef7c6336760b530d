// Written by `cargo xtask generate` from mpi.table: do not edit.

use super::*;

// Environment
pub const MPI_VERSION: i32 = 4;
pub const MPI_SUBVERSION: i32 = 1;
pub const MPI_MAX_PROCESSOR_NAME: i32 = 128;
pub const MPI_MAX_LIBRARY_VERSION_STRING: i32 = 8192;
pub const MPI_UNDEFINED: i32 = -32766;
pub const MPI_THREAD_SINGLE: i32 = 0;
pub const MPI_THREAD_FUNNELED: i32 = 1;
pub const MPI_THREAD_SERIALIZED: i32 = 2;
pub const MPI_THREAD_MULTIPLE: i32 = 3;
pub const MPIX_GPU_SUPPORT_CUDA: i32 = 0;
pub const MPIX_GPU_SUPPORT_ZE: i32 = 1;
pub const MPIX_GPU_SUPPORT_HIP: i32 = 2;

// Errors
pub const MPI_ERRHANDLER_NULL: ErrhandlerHandle = ErrhandlerHandle(0x14000000_u32 as i32);
pub const MPI_ERRORS_ARE_FATAL: ErrhandlerHandle = ErrhandlerHandle(0x54000000_u32 as i32);
pub const MPI_ERRORS_RETURN: ErrhandlerHandle = ErrhandlerHandle(0x54000001_u32 as i32);
pub const MPI_ERRORS_ABORT: ErrhandlerHandle = ErrhandlerHandle(0x54000003_u32 as i32);
pub const MPI_MAX_ERROR_STRING: i32 = 512;
pub const MPI_SUCCESS: i32 = 0;
pub const MPI_ERR_BUFFER: i32 = 1;
pub const MPI_ERR_COUNT: i32 = 2;
pub const MPI_ERR_TYPE: i32 = 3;
pub const MPI_ERR_TAG: i32 = 4;
pub const MPI_ERR_COMM: i32 = 5;
pub const MPI_ERR_RANK: i32 = 6;
pub const MPI_ERR_ROOT: i32 = 7;
pub const MPI_ERR_TRUNCATE: i32 = 14;
pub const MPI_ERR_GROUP: i32 = 8;
pub const MPI_ERR_OP: i32 = 9;
pub const MPI_ERR_REQUEST: i32 = 19;
pub const MPI_ERR_TOPOLOGY: i32 = 10;
pub const MPI_ERR_DIMS: i32 = 11;
pub const MPI_ERR_ARG: i32 = 12;
pub const MPI_ERR_OTHER: i32 = 15;
pub const MPI_ERR_UNKNOWN: i32 = 13;
pub const MPI_ERR_INTERN: i32 = 16;
pub const MPI_ERR_IN_STATUS: i32 = 17;
pub const MPI_ERR_PENDING: i32 = 18;
pub const MPI_ERR_ACCESS: i32 = 20;
pub const MPI_ERR_AMODE: i32 = 21;
pub const MPI_ERR_BAD_FILE: i32 = 22;
pub const MPI_ERR_CONVERSION: i32 = 23;
pub const MPI_ERR_DUP_DATAREP: i32 = 24;
pub const MPI_ERR_FILE_EXISTS: i32 = 25;
pub const MPI_ERR_FILE_IN_USE: i32 = 26;
pub const MPI_ERR_FILE: i32 = 27;
pub const MPI_ERR_IO: i32 = 32;
pub const MPI_ERR_NO_SPACE: i32 = 36;
pub const MPI_ERR_NO_SUCH_FILE: i32 = 37;
pub const MPI_ERR_READ_ONLY: i32 = 40;
pub const MPI_ERR_UNSUPPORTED_DATAREP: i32 = 43;
pub const MPI_ERR_INFO: i32 = 28;
pub const MPI_ERR_INFO_KEY: i32 = 29;
pub const MPI_ERR_INFO_VALUE: i32 = 30;
pub const MPI_ERR_INFO_NOKEY: i32 = 31;
pub const MPI_ERR_NAME: i32 = 33;
pub const MPI_ERR_NO_MEM: i32 = 34;
pub const MPI_ERR_NOT_SAME: i32 = 35;
pub const MPI_ERR_PORT: i32 = 38;
pub const MPI_ERR_QUOTA: i32 = 39;
pub const MPI_ERR_SERVICE: i32 = 41;
pub const MPI_ERR_SPAWN: i32 = 42;
pub const MPI_ERR_UNSUPPORTED_OPERATION: i32 = 44;
pub const MPI_ERR_WIN: i32 = 45;
pub const MPI_ERR_BASE: i32 = 46;
pub const MPI_ERR_LOCKTYPE: i32 = 47;
pub const MPI_ERR_KEYVAL: i32 = 48;
pub const MPI_ERR_RMA_CONFLICT: i32 = 49;
pub const MPI_ERR_RMA_SYNC: i32 = 50;
pub const MPI_ERR_SIZE: i32 = 51;
pub const MPI_ERR_DISP: i32 = 52;
pub const MPI_ERR_ASSERT: i32 = 53;
pub const MPI_ERR_RMA_RANGE: i32 = 55;
pub const MPI_ERR_RMA_ATTACH: i32 = 56;
pub const MPI_ERR_RMA_SHARED: i32 = 57;
pub const MPI_ERR_RMA_FLAVOR: i32 = 58;
pub const MPI_ERR_SESSION: i32 = 75;
pub const MPI_ERR_PROC_ABORTED: i32 = 76;
pub const MPI_ERR_VALUE_TOO_LARGE: i32 = 77;
pub const MPI_ERR_ERRHANDLER: i32 = 80;
pub const MPI_ERR_ABI: i32 = 81;
pub const MPI_ERR_LASTCODE: i32 = 0x3fffffff;
pub const MPIX_ERR_PROC_FAILED: i32 = 101;
pub const MPIX_ERR_PROC_FAILED_PENDING: i32 = 102;
pub const MPIX_ERR_REVOKED: i32 = 103;
pub type MPI_Comm_errhandler_function = unsafe extern "C" fn(*mut CommHandle, *mut i32, ...);

// Info
pub const MPI_INFO_NULL: InfoHandle = InfoHandle(0x1c000000_u32 as i32);
pub const MPI_INFO_ENV: InfoHandle = InfoHandle(0x5c000001_u32 as i32);
pub const MPI_MAX_INFO_KEY: i32 = 255;
pub const MPI_MAX_INFO_VAL: i32 = 1024;

// Groups
pub const MPI_GROUP_NULL: GroupHandle = GroupHandle(0x8000000_u32 as i32);
pub const MPI_GROUP_EMPTY: GroupHandle = GroupHandle(0x48000000_u32 as i32);
pub const MPI_IDENT: i32 = 0;
pub const MPI_SIMILAR: i32 = 2;
pub const MPI_UNEQUAL: i32 = 3;

// Communicators
pub const MPI_COMM_NULL: CommHandle = CommHandle(0x4000000_u32 as i32);
pub const MPI_COMM_WORLD: CommHandle = CommHandle(0x44000000_u32 as i32);
pub const MPI_COMM_SELF: CommHandle = CommHandle(0x44000001_u32 as i32);
pub const MPI_MAX_OBJECT_NAME: i32 = 128;
pub const MPI_MAX_STRINGTAG_LEN: i32 = 256;
pub const MPI_CONGRUENT: i32 = 1;
pub const MPI_COMM_TYPE_SHARED: i32 = 1;
pub const MPI_COMM_TYPE_HW_GUIDED: i32 = 2;
pub const MPI_COMM_TYPE_HW_UNGUIDED: i32 = 3;
pub const MPI_COMM_TYPE_RESOURCE_GUIDED: i32 = 4;

// Attributes
pub const MPI_KEYVAL_INVALID: i32 = 0x24000000;
pub const MPI_TAG_UB: i32 = 0x64400001;
pub const MPI_HOST: i32 = 0x64400003;
pub const MPI_IO: i32 = 0x64400005;
pub const MPI_WTIME_IS_GLOBAL: i32 = 0x64400007;
pub const MPI_UNIVERSE_SIZE: i32 = 0x64400009;
pub const MPI_LASTUSEDCODE: i32 = 0x6440000b;
pub const MPI_APPNUM: i32 = 0x6440000d;
pub type MPI_Comm_copy_attr_function = unsafe extern "C" fn(CommHandle, i32, usize, usize, *mut usize, *mut i32) -> i32;
pub type MPI_Comm_delete_attr_function = unsafe extern "C" fn(CommHandle, i32, usize, usize) -> i32;
pub type MPI_Type_copy_attr_function = unsafe extern "C" fn(DatatypeHandle, i32, usize, usize, *mut usize, *mut i32) -> i32;
pub type MPI_Type_delete_attr_function = unsafe extern "C" fn(DatatypeHandle, i32, usize, usize) -> i32;
pub type MPI_Copy_function = unsafe extern "C" fn(CommHandle, i32, usize, usize, *mut usize, *mut i32) -> i32;
pub type MPI_Delete_function = unsafe extern "C" fn(CommHandle, i32, usize, usize) -> i32;

// Point-to-point
pub const MPI_MESSAGE_NULL: MessageHandle = MessageHandle(0x2c000000_u32 as i32);
pub const MPI_MESSAGE_NO_PROC: MessageHandle = MessageHandle(0x6c000000_u32 as i32);
pub const MPI_BSEND_OVERHEAD: i32 = 96;
pub const MPI_PROC_NULL: i32 = -1;
pub const MPI_ANY_SOURCE: i32 = -2;
pub const MPI_ANY_TAG: i32 = -1;
pub const MPI_BUFFER_AUTOMATIC: *mut u8 = address(-2);

// Requests
pub const MPI_REQUEST_NULL: RequestHandle = RequestHandle(0x2c000000_u32 as i32);
pub const MPI_STATUS_IGNORE: *mut u8 = address(1);
pub const MPI_STATUSES_IGNORE: *mut u8 = address(1);
pub type MPI_Grequest_query_function = unsafe extern "C" fn(usize, *mut Status) -> i32;
pub type MPI_Grequest_free_function = unsafe extern "C" fn(usize) -> i32;
pub type MPI_Grequest_cancel_function = unsafe extern "C" fn(usize, i32) -> i32;

// Datatypes
pub const MPI_DATATYPE_NULL: DatatypeHandle = DatatypeHandle(0xc000000_u32 as i32);
pub const MPI_CHAR: DatatypeHandle = DatatypeHandle(0x4c000101_u32 as i32);
pub const MPI_UNSIGNED_CHAR: DatatypeHandle = DatatypeHandle(0x4c000102_u32 as i32);
pub const MPI_SHORT: DatatypeHandle = DatatypeHandle(0x4c000203_u32 as i32);
pub const MPI_UNSIGNED_SHORT: DatatypeHandle = DatatypeHandle(0x4c000204_u32 as i32);
pub const MPI_INT: DatatypeHandle = DatatypeHandle(0x4c000405_u32 as i32);
pub const MPI_UNSIGNED: DatatypeHandle = DatatypeHandle(0x4c000406_u32 as i32);
pub const MPI_LONG: DatatypeHandle = DatatypeHandle(0x4c000807_u32 as i32);
pub const MPI_UNSIGNED_LONG: DatatypeHandle = DatatypeHandle(0x4c000808_u32 as i32);
pub const MPI_LONG_LONG_INT: DatatypeHandle = DatatypeHandle(0x4c000809_u32 as i32);
pub const MPI_FLOAT: DatatypeHandle = DatatypeHandle(0x4c00040a_u32 as i32);
pub const MPI_DOUBLE: DatatypeHandle = DatatypeHandle(0x4c00080b_u32 as i32);
pub const MPI_LONG_DOUBLE: DatatypeHandle = DatatypeHandle(0x4c00100c_u32 as i32);
pub const MPI_BYTE: DatatypeHandle = DatatypeHandle(0x4c00010d_u32 as i32);
pub const MPI_WCHAR: DatatypeHandle = DatatypeHandle(0x4c00040e_u32 as i32);
pub const MPI_PACKED: DatatypeHandle = DatatypeHandle(0x4c00010f_u32 as i32);
pub const MPI_LB: DatatypeHandle = DatatypeHandle(0x4c000010_u32 as i32);
pub const MPI_UB: DatatypeHandle = DatatypeHandle(0x4c000011_u32 as i32);
pub const MPI_FLOAT_INT: DatatypeHandle = DatatypeHandle(0x8c000000_u32 as i32);
pub const MPI_DOUBLE_INT: DatatypeHandle = DatatypeHandle(0x8c000001_u32 as i32);
pub const MPI_LONG_INT: DatatypeHandle = DatatypeHandle(0x8c000002_u32 as i32);
pub const MPI_SHORT_INT: DatatypeHandle = DatatypeHandle(0x8c000003_u32 as i32);
pub const MPI_2INT: DatatypeHandle = DatatypeHandle(0x4c000816_u32 as i32);
pub const MPI_LONG_DOUBLE_INT: DatatypeHandle = DatatypeHandle(0x8c000004_u32 as i32);
pub const MPI_SIGNED_CHAR: DatatypeHandle = DatatypeHandle(0x4c000118_u32 as i32);
pub const MPI_UNSIGNED_LONG_LONG: DatatypeHandle = DatatypeHandle(0x4c000819_u32 as i32);
pub const MPI_LONG_LONG: DatatypeHandle = DatatypeHandle(0x4c000809_u32 as i32);
pub const MPI_CHARACTER: DatatypeHandle = DatatypeHandle(0x4c00011a_u32 as i32);
pub const MPI_INTEGER: DatatypeHandle = DatatypeHandle(0x4c00041b_u32 as i32);
pub const MPI_REAL: DatatypeHandle = DatatypeHandle(0x4c00041c_u32 as i32);
pub const MPI_LOGICAL: DatatypeHandle = DatatypeHandle(0x4c00041d_u32 as i32);
pub const MPI_COMPLEX: DatatypeHandle = DatatypeHandle(0x4c00081e_u32 as i32);
pub const MPI_DOUBLE_PRECISION: DatatypeHandle = DatatypeHandle(0x4c00081f_u32 as i32);
pub const MPI_2INTEGER: DatatypeHandle = DatatypeHandle(0x4c000820_u32 as i32);
pub const MPI_2REAL: DatatypeHandle = DatatypeHandle(0x4c000821_u32 as i32);
pub const MPI_DOUBLE_COMPLEX: DatatypeHandle = DatatypeHandle(0x4c001022_u32 as i32);
pub const MPI_2DOUBLE_PRECISION: DatatypeHandle = DatatypeHandle(0x4c001023_u32 as i32);
pub const MPI_REAL2: DatatypeHandle = DatatypeHandle(0x4c000226_u32 as i32);
pub const MPI_REAL4: DatatypeHandle = DatatypeHandle(0x4c000427_u32 as i32);
pub const MPI_COMPLEX8: DatatypeHandle = DatatypeHandle(0x4c000828_u32 as i32);
pub const MPI_REAL8: DatatypeHandle = DatatypeHandle(0x4c000829_u32 as i32);
pub const MPI_COMPLEX16: DatatypeHandle = DatatypeHandle(0x4c00102a_u32 as i32);
pub const MPI_REAL16: DatatypeHandle = DatatypeHandle(0x4c00102b_u32 as i32);
pub const MPI_COMPLEX32: DatatypeHandle = DatatypeHandle(0x4c00202c_u32 as i32);
pub const MPI_INTEGER1: DatatypeHandle = DatatypeHandle(0x4c00012d_u32 as i32);
pub const MPI_COMPLEX4: DatatypeHandle = DatatypeHandle(0x4c00042e_u32 as i32);
pub const MPI_INTEGER2: DatatypeHandle = DatatypeHandle(0x4c00022f_u32 as i32);
pub const MPI_INTEGER4: DatatypeHandle = DatatypeHandle(0x4c000430_u32 as i32);
pub const MPI_INTEGER8: DatatypeHandle = DatatypeHandle(0x4c000831_u32 as i32);
pub const MPI_INTEGER16: DatatypeHandle = DatatypeHandle(0x4c001032_u32 as i32);
pub const MPI_CXX_BOOL: DatatypeHandle = DatatypeHandle(0x4c000133_u32 as i32);
pub const MPI_CXX_FLOAT_COMPLEX: DatatypeHandle = DatatypeHandle(0x4c000834_u32 as i32);
pub const MPI_CXX_DOUBLE_COMPLEX: DatatypeHandle = DatatypeHandle(0x4c001035_u32 as i32);
pub const MPI_CXX_LONG_DOUBLE_COMPLEX: DatatypeHandle = DatatypeHandle(0x4c002036_u32 as i32);
pub const MPI_INT8_T: DatatypeHandle = DatatypeHandle(0x4c000137_u32 as i32);
pub const MPI_INT16_T: DatatypeHandle = DatatypeHandle(0x4c000238_u32 as i32);
pub const MPI_INT32_T: DatatypeHandle = DatatypeHandle(0x4c000439_u32 as i32);
pub const MPI_INT64_T: DatatypeHandle = DatatypeHandle(0x4c00083a_u32 as i32);
pub const MPI_UINT8_T: DatatypeHandle = DatatypeHandle(0x4c00013b_u32 as i32);
pub const MPI_UINT16_T: DatatypeHandle = DatatypeHandle(0x4c00023c_u32 as i32);
pub const MPI_UINT32_T: DatatypeHandle = DatatypeHandle(0x4c00043d_u32 as i32);
pub const MPI_UINT64_T: DatatypeHandle = DatatypeHandle(0x4c00083e_u32 as i32);
pub const MPI_C_BOOL: DatatypeHandle = DatatypeHandle(0x4c00013f_u32 as i32);
pub const MPI_C_FLOAT_COMPLEX: DatatypeHandle = DatatypeHandle(0x4c000840_u32 as i32);
pub const MPI_C_COMPLEX: DatatypeHandle = DatatypeHandle(0x4c000840_u32 as i32);
pub const MPI_C_DOUBLE_COMPLEX: DatatypeHandle = DatatypeHandle(0x4c001041_u32 as i32);
pub const MPI_C_LONG_DOUBLE_COMPLEX: DatatypeHandle = DatatypeHandle(0x4c002042_u32 as i32);
pub const MPI_AINT: DatatypeHandle = DatatypeHandle(0x4c000843_u32 as i32);
pub const MPI_OFFSET: DatatypeHandle = DatatypeHandle(0x4c000844_u32 as i32);
pub const MPI_COUNT: DatatypeHandle = DatatypeHandle(0x4c000845_u32 as i32);
pub const MPIX_C_FLOAT16: DatatypeHandle = DatatypeHandle(0x4c000246_u32 as i32);
pub const MPI_LOGICAL1: DatatypeHandle = DatatypeHandle(0x4c000147_u32 as i32);
pub const MPI_LOGICAL2: DatatypeHandle = DatatypeHandle(0x4c000248_u32 as i32);
pub const MPI_LOGICAL4: DatatypeHandle = DatatypeHandle(0x4c000449_u32 as i32);
pub const MPI_LOGICAL8: DatatypeHandle = DatatypeHandle(0x4c00084a_u32 as i32);
pub const MPI_LOGICAL16: DatatypeHandle = DatatypeHandle(0x4c00104b_u32 as i32);
pub const MPIX_BFLOAT16: DatatypeHandle = DatatypeHandle(0x4c00024c_u32 as i32);
pub const MPI_BOTTOM: *mut u8 = address(0);
pub const MPI_TYPECLASS_REAL: i32 = 1;
pub const MPI_TYPECLASS_INTEGER: i32 = 2;
pub const MPI_TYPECLASS_COMPLEX: i32 = 3;
pub const MPI_COMBINER_NAMED: i32 = 1;
pub const MPI_COMBINER_DUP: i32 = 2;
pub const MPI_COMBINER_CONTIGUOUS: i32 = 3;
pub const MPI_COMBINER_VECTOR: i32 = 4;
pub const MPI_COMBINER_HVECTOR_INTEGER: i32 = 5;
pub const MPI_COMBINER_HVECTOR: i32 = 6;
pub const MPI_COMBINER_INDEXED: i32 = 7;
pub const MPI_COMBINER_HINDEXED_INTEGER: i32 = 8;
pub const MPI_COMBINER_HINDEXED: i32 = 9;
pub const MPI_COMBINER_INDEXED_BLOCK: i32 = 10;
pub const MPI_COMBINER_STRUCT_INTEGER: i32 = 11;
pub const MPI_COMBINER_STRUCT: i32 = 12;
pub const MPI_COMBINER_SUBARRAY: i32 = 13;
pub const MPI_COMBINER_DARRAY: i32 = 14;
pub const MPI_COMBINER_F90_REAL: i32 = 15;
pub const MPI_COMBINER_F90_COMPLEX: i32 = 16;
pub const MPI_COMBINER_F90_INTEGER: i32 = 17;
pub const MPI_COMBINER_RESIZED: i32 = 18;
pub const MPI_COMBINER_HINDEXED_BLOCK: i32 = 19;
pub const MPI_COMBINER_VALUE_INDEX: i32 = 20;
pub const MPI_ORDER_C: i32 = 56;
pub const MPI_ORDER_FORTRAN: i32 = 57;
pub const MPI_DISTRIBUTE_BLOCK: i32 = 121;
pub const MPI_DISTRIBUTE_CYCLIC: i32 = 122;
pub const MPI_DISTRIBUTE_NONE: i32 = 123;
pub const MPI_DISTRIBUTE_DFLT_DARG: i32 = -49767;

// Collectives
pub const MPI_OP_NULL: OpHandle = OpHandle(0x18000000_u32 as i32);
pub const MPI_MAX: OpHandle = OpHandle(0x58000001_u32 as i32);
pub const MPI_MIN: OpHandle = OpHandle(0x58000002_u32 as i32);
pub const MPI_SUM: OpHandle = OpHandle(0x58000003_u32 as i32);
pub const MPI_PROD: OpHandle = OpHandle(0x58000004_u32 as i32);
pub const MPI_LAND: OpHandle = OpHandle(0x58000005_u32 as i32);
pub const MPI_BAND: OpHandle = OpHandle(0x58000006_u32 as i32);
pub const MPI_LOR: OpHandle = OpHandle(0x58000007_u32 as i32);
pub const MPI_BOR: OpHandle = OpHandle(0x58000008_u32 as i32);
pub const MPI_LXOR: OpHandle = OpHandle(0x58000009_u32 as i32);
pub const MPI_BXOR: OpHandle = OpHandle(0x5800000a_u32 as i32);
pub const MPI_MINLOC: OpHandle = OpHandle(0x5800000b_u32 as i32);
pub const MPI_MAXLOC: OpHandle = OpHandle(0x5800000c_u32 as i32);
pub const MPI_REPLACE: OpHandle = OpHandle(0x5800000d_u32 as i32);
pub const MPI_NO_OP: OpHandle = OpHandle(0x5800000e_u32 as i32);
pub const MPI_ROOT: i32 = -3;
pub const MPI_IN_PLACE: *mut u8 = address(-1);
pub type MPI_User_function = unsafe extern "C" fn(*mut u8, *mut u8, *mut i32, *mut DatatypeHandle);
pub type MPI_User_function_c = unsafe extern "C" fn(*mut u8, *mut u8, *mut i64, *mut DatatypeHandle);

// Topologies
pub const MPI_GRAPH: i32 = 1;
pub const MPI_CART: i32 = 2;
pub const MPI_DIST_GRAPH: i32 = 3;

// One-sided communication
pub const MPI_WIN_NULL: WinHandle = WinHandle(0x20000000_u32 as i32);
pub const MPI_WIN_BASE: i32 = 0x66000001;
pub const MPI_WIN_SIZE: i32 = 0x66000003;
pub const MPI_WIN_DISP_UNIT: i32 = 0x66000005;
pub const MPI_WIN_CREATE_FLAVOR: i32 = 0x66000007;
pub const MPI_WIN_MODEL: i32 = 0x66000009;
pub const MPI_WIN_FLAVOR_CREATE: i32 = 1;
pub const MPI_WIN_FLAVOR_ALLOCATE: i32 = 2;
pub const MPI_WIN_FLAVOR_DYNAMIC: i32 = 3;
pub const MPI_WIN_FLAVOR_SHARED: i32 = 4;
pub const MPI_WIN_SEPARATE: i32 = 1;
pub const MPI_WIN_UNIFIED: i32 = 2;
pub const MPI_LOCK_EXCLUSIVE: i32 = 234;
pub const MPI_LOCK_SHARED: i32 = 235;
pub const MPI_MODE_NOCHECK: i32 = 1024;
pub const MPI_MODE_NOSTORE: i32 = 2048;
pub const MPI_MODE_NOPUT: i32 = 4096;
pub const MPI_MODE_NOPRECEDE: i32 = 8192;
pub const MPI_MODE_NOSUCCEED: i32 = 16384;
pub type MPI_Win_copy_attr_function = unsafe extern "C" fn(WinHandle, i32, usize, usize, *mut usize, *mut i32) -> i32;
pub type MPI_Win_delete_attr_function = unsafe extern "C" fn(WinHandle, i32, usize, usize) -> i32;
pub type MPI_Win_errhandler_function = unsafe extern "C" fn(*mut WinHandle, *mut i32, ...);

// Files
pub const MPI_FILE_NULL: FileHandle = FileHandle(0);
pub const MPI_MAX_DATAREP_STRING: i32 = 128;
pub const MPI_DISPLACEMENT_CURRENT: i64 = -54278278;
pub const MPI_MODE_RDONLY: i32 = 2;
pub const MPI_MODE_RDWR: i32 = 8;
pub const MPI_MODE_WRONLY: i32 = 4;
pub const MPI_MODE_CREATE: i32 = 1;
pub const MPI_MODE_EXCL: i32 = 64;
pub const MPI_MODE_DELETE_ON_CLOSE: i32 = 16;
pub const MPI_MODE_UNIQUE_OPEN: i32 = 32;
pub const MPI_MODE_APPEND: i32 = 128;
pub const MPI_MODE_SEQUENTIAL: i32 = 256;
pub const MPI_SEEK_SET: i32 = 600;
pub const MPI_SEEK_CUR: i32 = 602;
pub const MPI_SEEK_END: i32 = 604;
pub const MPI_CONVERSION_FN_NULL_C: *mut u8 = address(0);
pub type MPI_File_errhandler_function = unsafe extern "C" fn(*mut FileHandle, *mut i32, ...);
pub type MPI_Datarep_conversion_function = unsafe extern "C" fn(*mut u8, DatatypeHandle, i32, *mut u8, i64, usize) -> i32;
pub type MPI_Datarep_conversion_function_c = unsafe extern "C" fn(*mut u8, DatatypeHandle, i64, *mut u8, i64, usize) -> i32;
pub type MPI_Datarep_extent_function = unsafe extern "C" fn(DatatypeHandle, *mut isize, usize) -> i32;

// Language bindings
pub const MPI_F_STATUS_SIZE: i32 = 5;
pub const MPI_F_SOURCE: i32 = 2;
pub const MPI_F_TAG: i32 = 3;
pub const MPI_F_ERROR: i32 = 4;

// Process creation
pub const MPI_MAX_PORT_NAME: i32 = 256;
pub const MPI_ERRCODES_IGNORE: *mut u8 = address(0);
pub const MPI_ARGV_NULL: *mut u8 = address(0);
pub const MPI_ARGVS_NULL: *mut u8 = address(0);

// Sessions
pub const MPI_SESSION_NULL: SessionHandle = SessionHandle(0x38000000_u32 as i32);
pub const MPI_MAX_PSET_NAME_LEN: i32 = 256;
pub type MPI_Session_errhandler_function = unsafe extern "C" fn(*mut SessionHandle, *mut i32, ...);

// Tool interface
pub const MPI_T_ENUM_NULL: *mut u8 = address(0);
pub const MPI_T_CVAR_HANDLE_NULL: *mut u8 = address(0);
pub const MPI_T_PVAR_HANDLE_NULL: *mut u8 = address(0);
pub const MPI_T_PVAR_SESSION_NULL: *mut u8 = address(0);
pub const MPI_T_ERR_MEMORY: i32 = 59;
pub const MPI_T_ERR_NOT_INITIALIZED: i32 = 60;
pub const MPI_T_ERR_CANNOT_INIT: i32 = 61;
pub const MPI_T_ERR_INVALID_INDEX: i32 = 62;
pub const MPI_T_ERR_INVALID_ITEM: i32 = 63;
pub const MPI_T_ERR_INVALID_HANDLE: i32 = 64;
pub const MPI_T_ERR_OUT_OF_HANDLES: i32 = 65;
pub const MPI_T_ERR_OUT_OF_SESSIONS: i32 = 66;
pub const MPI_T_ERR_INVALID_SESSION: i32 = 67;
pub const MPI_T_ERR_CVAR_SET_NOT_NOW: i32 = 68;
pub const MPI_T_ERR_CVAR_SET_NEVER: i32 = 69;
pub const MPI_T_ERR_PVAR_NO_STARTSTOP: i32 = 70;
pub const MPI_T_ERR_PVAR_NO_WRITE: i32 = 71;
pub const MPI_T_ERR_PVAR_NO_ATOMIC: i32 = 72;
pub const MPI_T_ERR_INVALID_NAME: i32 = 73;
pub const MPI_T_ERR_INVALID: i32 = 74;
pub const MPI_T_ERR_NOT_SUPPORTED: i32 = 78;
pub const MPI_T_ERR_NOT_ACCESSIBLE: i32 = 79;
pub const MPI_T_VERBOSITY_USER_BASIC: i32 = 221;
pub const MPI_T_VERBOSITY_USER_DETAIL: i32 = 222;
pub const MPI_T_VERBOSITY_USER_ALL: i32 = 223;
pub const MPI_T_VERBOSITY_TUNER_BASIC: i32 = 224;
pub const MPI_T_VERBOSITY_TUNER_DETAIL: i32 = 225;
pub const MPI_T_VERBOSITY_TUNER_ALL: i32 = 226;
pub const MPI_T_VERBOSITY_MPIDEV_BASIC: i32 = 227;
pub const MPI_T_VERBOSITY_MPIDEV_DETAIL: i32 = 228;
pub const MPI_T_VERBOSITY_MPIDEV_ALL: i32 = 229;
pub const MPI_T_BIND_NO_OBJECT: i32 = 9700;
pub const MPI_T_BIND_MPI_COMM: i32 = 9701;
pub const MPI_T_BIND_MPI_DATATYPE: i32 = 9702;
pub const MPI_T_BIND_MPI_ERRHANDLER: i32 = 9703;
pub const MPI_T_BIND_MPI_FILE: i32 = 9704;
pub const MPI_T_BIND_MPI_GROUP: i32 = 9705;
pub const MPI_T_BIND_MPI_OP: i32 = 9706;
pub const MPI_T_BIND_MPI_REQUEST: i32 = 9707;
pub const MPI_T_BIND_MPI_WIN: i32 = 9708;
pub const MPI_T_BIND_MPI_MESSAGE: i32 = 9709;
pub const MPI_T_BIND_MPI_INFO: i32 = 9710;
pub const MPI_T_BIND_MPI_SESSION: i32 = 9711;
pub const MPI_T_SCOPE_CONSTANT: i32 = 60438;
pub const MPI_T_SCOPE_READONLY: i32 = 60439;
pub const MPI_T_SCOPE_LOCAL: i32 = 60440;
pub const MPI_T_SCOPE_GROUP: i32 = 60441;
pub const MPI_T_SCOPE_GROUP_EQ: i32 = 60442;
pub const MPI_T_SCOPE_ALL: i32 = 60443;
pub const MPI_T_SCOPE_ALL_EQ: i32 = 60444;
pub const MPI_T_PVAR_CLASS_STATE: i32 = 240;
pub const MPI_T_PVAR_CLASS_LEVEL: i32 = 241;
pub const MPI_T_PVAR_CLASS_SIZE: i32 = 242;
pub const MPI_T_PVAR_CLASS_PERCENTAGE: i32 = 243;
pub const MPI_T_PVAR_CLASS_HIGHWATERMARK: i32 = 244;
pub const MPI_T_PVAR_CLASS_LOWWATERMARK: i32 = 245;
pub const MPI_T_PVAR_CLASS_COUNTER: i32 = 246;
pub const MPI_T_PVAR_CLASS_AGGREGATE: i32 = 247;
pub const MPI_T_PVAR_CLASS_TIMER: i32 = 248;
pub const MPI_T_PVAR_CLASS_GENERIC: i32 = 249;
pub const MPI_T_CB_REQUIRE_NONE: i32 = 0;
pub const MPI_T_CB_REQUIRE_MPI_RESTRICTED: i32 = 1;
pub const MPI_T_CB_REQUIRE_THREAD_SAFE: i32 = 2;
pub const MPI_T_CB_REQUIRE_ASYNC_SIGNAL_SAFE: i32 = 3;
pub const MPI_T_SOURCE_ORDERED: i32 = 0;
pub const MPI_T_SOURCE_UNORDERED: i32 = 1;

/// Each error class, with its name.
pub const ERROR_CLASSES: &[(i32, &str)] = &[
    (MPI_SUCCESS, "MPI_SUCCESS"),
    (MPI_ERR_BUFFER, "MPI_ERR_BUFFER"),
    (MPI_ERR_COUNT, "MPI_ERR_COUNT"),
    (MPI_ERR_TYPE, "MPI_ERR_TYPE"),
    (MPI_ERR_TAG, "MPI_ERR_TAG"),
    (MPI_ERR_COMM, "MPI_ERR_COMM"),
    (MPI_ERR_RANK, "MPI_ERR_RANK"),
    (MPI_ERR_ROOT, "MPI_ERR_ROOT"),
    (MPI_ERR_TRUNCATE, "MPI_ERR_TRUNCATE"),
    (MPI_ERR_GROUP, "MPI_ERR_GROUP"),
    (MPI_ERR_OP, "MPI_ERR_OP"),
    (MPI_ERR_REQUEST, "MPI_ERR_REQUEST"),
    (MPI_ERR_TOPOLOGY, "MPI_ERR_TOPOLOGY"),
    (MPI_ERR_DIMS, "MPI_ERR_DIMS"),
    (MPI_ERR_ARG, "MPI_ERR_ARG"),
    (MPI_ERR_OTHER, "MPI_ERR_OTHER"),
    (MPI_ERR_UNKNOWN, "MPI_ERR_UNKNOWN"),
    (MPI_ERR_INTERN, "MPI_ERR_INTERN"),
    (MPI_ERR_IN_STATUS, "MPI_ERR_IN_STATUS"),
    (MPI_ERR_PENDING, "MPI_ERR_PENDING"),
    (MPI_ERR_ACCESS, "MPI_ERR_ACCESS"),
    (MPI_ERR_AMODE, "MPI_ERR_AMODE"),
    (MPI_ERR_BAD_FILE, "MPI_ERR_BAD_FILE"),
    (MPI_ERR_CONVERSION, "MPI_ERR_CONVERSION"),
    (MPI_ERR_DUP_DATAREP, "MPI_ERR_DUP_DATAREP"),
    (MPI_ERR_FILE_EXISTS, "MPI_ERR_FILE_EXISTS"),
    (MPI_ERR_FILE_IN_USE, "MPI_ERR_FILE_IN_USE"),
    (MPI_ERR_FILE, "MPI_ERR_FILE"),
    (MPI_ERR_IO, "MPI_ERR_IO"),
    (MPI_ERR_NO_SPACE, "MPI_ERR_NO_SPACE"),
    (MPI_ERR_NO_SUCH_FILE, "MPI_ERR_NO_SUCH_FILE"),
    (MPI_ERR_READ_ONLY, "MPI_ERR_READ_ONLY"),
    (MPI_ERR_UNSUPPORTED_DATAREP, "MPI_ERR_UNSUPPORTED_DATAREP"),
    (MPI_ERR_INFO, "MPI_ERR_INFO"),
    (MPI_ERR_INFO_KEY, "MPI_ERR_INFO_KEY"),
    (MPI_ERR_INFO_VALUE, "MPI_ERR_INFO_VALUE"),
    (MPI_ERR_INFO_NOKEY, "MPI_ERR_INFO_NOKEY"),
    (MPI_ERR_NAME, "MPI_ERR_NAME"),
    (MPI_ERR_NO_MEM, "MPI_ERR_NO_MEM"),
    (MPI_ERR_NOT_SAME, "MPI_ERR_NOT_SAME"),
    (MPI_ERR_PORT, "MPI_ERR_PORT"),
    (MPI_ERR_QUOTA, "MPI_ERR_QUOTA"),
    (MPI_ERR_SERVICE, "MPI_ERR_SERVICE"),
    (MPI_ERR_SPAWN, "MPI_ERR_SPAWN"),
    (MPI_ERR_UNSUPPORTED_OPERATION, "MPI_ERR_UNSUPPORTED_OPERATION"),
    (MPI_ERR_WIN, "MPI_ERR_WIN"),
    (MPI_ERR_BASE, "MPI_ERR_BASE"),
    (MPI_ERR_LOCKTYPE, "MPI_ERR_LOCKTYPE"),
    (MPI_ERR_KEYVAL, "MPI_ERR_KEYVAL"),
    (MPI_ERR_RMA_CONFLICT, "MPI_ERR_RMA_CONFLICT"),
    (MPI_ERR_RMA_SYNC, "MPI_ERR_RMA_SYNC"),
    (MPI_ERR_SIZE, "MPI_ERR_SIZE"),
    (MPI_ERR_DISP, "MPI_ERR_DISP"),
    (MPI_ERR_ASSERT, "MPI_ERR_ASSERT"),
    (MPI_ERR_RMA_RANGE, "MPI_ERR_RMA_RANGE"),
    (MPI_ERR_RMA_ATTACH, "MPI_ERR_RMA_ATTACH"),
    (MPI_ERR_RMA_SHARED, "MPI_ERR_RMA_SHARED"),
    (MPI_ERR_RMA_FLAVOR, "MPI_ERR_RMA_FLAVOR"),
    (MPI_ERR_SESSION, "MPI_ERR_SESSION"),
    (MPI_ERR_PROC_ABORTED, "MPI_ERR_PROC_ABORTED"),
    (MPI_ERR_VALUE_TOO_LARGE, "MPI_ERR_VALUE_TOO_LARGE"),
    (MPI_ERR_ERRHANDLER, "MPI_ERR_ERRHANDLER"),
    (MPI_ERR_ABI, "MPI_ERR_ABI"),
    (MPI_ERR_LASTCODE, "MPI_ERR_LASTCODE"),
    (MPIX_ERR_PROC_FAILED, "MPIX_ERR_PROC_FAILED"),
    (MPIX_ERR_PROC_FAILED_PENDING, "MPIX_ERR_PROC_FAILED_PENDING"),
    (MPIX_ERR_REVOKED, "MPIX_ERR_REVOKED"),
    (MPI_T_ERR_MEMORY, "MPI_T_ERR_MEMORY"),
    (MPI_T_ERR_NOT_INITIALIZED, "MPI_T_ERR_NOT_INITIALIZED"),
    (MPI_T_ERR_CANNOT_INIT, "MPI_T_ERR_CANNOT_INIT"),
    (MPI_T_ERR_INVALID_INDEX, "MPI_T_ERR_INVALID_INDEX"),
    (MPI_T_ERR_INVALID_ITEM, "MPI_T_ERR_INVALID_ITEM"),
    (MPI_T_ERR_INVALID_HANDLE, "MPI_T_ERR_INVALID_HANDLE"),
    (MPI_T_ERR_OUT_OF_HANDLES, "MPI_T_ERR_OUT_OF_HANDLES"),
    (MPI_T_ERR_OUT_OF_SESSIONS, "MPI_T_ERR_OUT_OF_SESSIONS"),
    (MPI_T_ERR_INVALID_SESSION, "MPI_T_ERR_INVALID_SESSION"),
    (MPI_T_ERR_CVAR_SET_NOT_NOW, "MPI_T_ERR_CVAR_SET_NOT_NOW"),
    (MPI_T_ERR_CVAR_SET_NEVER, "MPI_T_ERR_CVAR_SET_NEVER"),
    (MPI_T_ERR_PVAR_NO_STARTSTOP, "MPI_T_ERR_PVAR_NO_STARTSTOP"),
    (MPI_T_ERR_PVAR_NO_WRITE, "MPI_T_ERR_PVAR_NO_WRITE"),
    (MPI_T_ERR_PVAR_NO_ATOMIC, "MPI_T_ERR_PVAR_NO_ATOMIC"),
    (MPI_T_ERR_INVALID_NAME, "MPI_T_ERR_INVALID_NAME"),
    (MPI_T_ERR_INVALID, "MPI_T_ERR_INVALID"),
    (MPI_T_ERR_NOT_SUPPORTED, "MPI_T_ERR_NOT_SUPPORTED"),
    (MPI_T_ERR_NOT_ACCESSIBLE, "MPI_T_ERR_NOT_ACCESSIBLE"),
];

# The C module that only the teacher's commands load.
all: $(BUILD)/modules/native/csv.so

$(BUILD)/modules/native/csv.so: LIBS := -lcsv
$(BUILD)/modules/native/csv.so: $(BUILD)/objects/harness/teacher/native/lua_csv.o \
	    $(BUILD)/objects/tools/text/csv_reader.o
	$(LINK_MODULE)
